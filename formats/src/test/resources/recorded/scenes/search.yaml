description: More agents set off across a grid than one step can plan for.
world: {map: search.map}
roadmap: {nodes: 5}
agents:
  - {count: 40, startArea: [0, 0, 5, 9], exits: [[15.5, 0.5], [15.5, 8.5]], radius: 0.2}
