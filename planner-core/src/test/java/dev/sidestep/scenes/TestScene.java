package dev.sidestep.scenes;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.OnArrival;
import dev.sidestep.world.World;
import java.util.List;

/** A world, the trips of the agents in it, and the time that they have. */
public record TestScene(String name, World world, List<Trip> trips, double timestep, double duration) {
    public record Trip(double x, double y, double goalX, double goalY, double radius, double speed, boolean leaves) {
        public AgentSpec spec() {
            return AgentSpec.at(x, y)
                    .goal(goalX, goalY)
                    .radius(radius)
                    .speed(speed)
                    .onArrival(leaves ? OnArrival.LEAVE : OnArrival.STAY);
        }
    }

    public Crowd populate(Crowd.Builder builder) {
        Crowd crowd = builder.build();
        trips.forEach(trip -> crowd.add(trip.spec()));
        return crowd;
    }
}
