description: Two crowds meet in a corridor with one lane, past an idle agent, and one of them gathers.
seed: 3
world:
  bounds: [-8, -3, 8, 3]
  obstacles:
    - polygon: [[-2, 0.35], [2, 0.35], [2, 3], [-2, 3]]
    - polygon: [[-2, -0.35], [2, -0.35], [2, -3], [-2, -3]]
roadmap: {nodes: 5}
agents:
  - {count: 6, startArea: [-6, -2, -3, 2], goal: [6, 0]}
  - {count: 6, startArea: [3, -2, 5, 2], goalArea: [-7, -2, -4, 2], priority: 1}
  - {start: [-1, 0], goal: [7, 2]}
  - {start: [1, 0], goal: [-7, -2.5]}
  - {start: [0, 0]}
