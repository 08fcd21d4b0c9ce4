description: Agents cross a wall by a link, after an older one was removed.
world:
  bounds: [-6, -3, 6, 3]
  obstacles: [{wall: [[0, -3], [0, 3]]}]
  links:
    - {id: old, from: [-1, 2], to: [1, 2]}
    - {from: [-1, 0], to: [[1, -1], [1, 1]], oneWay: true, cost: 3, duration: 2}
roadmap: {nodes: 5}
agents:
  - {count: 4, startArea: [-5, -2, -2, 2], goalArea: [3, -2, 5, 2]}
events:
  - {at: 0.1, remove: old}
