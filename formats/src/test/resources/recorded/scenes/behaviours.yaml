description: Agents that behaviours steer, with a source and a counting line.
duration: 8
world:
  bounds: [-6, -4, 6, 4]
  obstacles: [{circle: [0, 0], radius: 1}]
roadmap: {nodes: 5, sampler: uniform}
agents:
  - {count: 3, startArea: [-5, -3, -2, 3], behavior: wander}
  - {count: 3, startArea: [2, -3, 5, 3], behavior: flock}
  - {start: [0, 3], behavior: {type: pursue, target: 0}}
sources: [{startArea: [-5, -3.5, -4, -3], rate: 1, count: 3, goal: [0, -3.5]}]
lines: [{from: [-2, -4], to: [-2, 4]}]
