description: An immovable agent stands in the nearer of two doors, and a crate has just landed on another agent.
world:
  bounds: [-6, -3, 6, 3]
  obstacles: [{wall: [[0, -3], [0, -0.4]]}, {wall: [[0, 0.4], [0, 2]]}]
roadmap: {nodes: 5}
agents:
  - {start: [0, 0], immovable: true}
  - {start: [-4, 0], goal: [4, 0]}
  - {start: [-4, -2], goal: [-3, -2], immovable: true}
  - {start: [3, -2]}
events:
  - {at: 1.8, add: {polygon: [[2, -2.6], [4, -2.6], [4, -1], [2, -1]], holes: [[[3.6, -1.4], [3.8, -1.4], [3.8, -1.2]]]}}
