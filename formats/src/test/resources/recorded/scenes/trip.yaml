description: An agent is on its way from room to room.
world:
  bounds: [0, 0, 12, 5]
  obstacles:
    - wall: [[4, 0], [4, 3]]
    - wall: [[4, 4], [4, 5]]
    - wall: [[8, 0], [8, 1]]
    - wall: [[8, 2], [8, 5]]
roadmap: {nodes: 5}
agents: [{start: [1, 1]}]
events: [{at: 0, agent: 0, trip: [11, 4]}]
