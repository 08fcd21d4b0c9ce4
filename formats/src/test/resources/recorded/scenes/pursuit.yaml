description: Idle agents, to which the recorder gives the orders that only the API has.
duration: 60
world:
  bounds: [-8, -4, 8, 4]
  obstacles: [{circle: [0, 0], radius: 1}]
  areas:
    - {circle: [3, 2], radius: 1, cost: 3}
    - {polygon: [[3, -4], [5, -4], [5, -3]], closed: [1, 31]}
roadmap: {nodes: 5}
agents:
  - {start: [-5, 0], goal: [6, 0], speed: 1}
  - {start: [-7, 1]}
  - {start: [-7, -1], team: 1}
  - {start: [-5, 3]}
  - {start: [-5, -3]}
  - {start: [-3, -3]}
