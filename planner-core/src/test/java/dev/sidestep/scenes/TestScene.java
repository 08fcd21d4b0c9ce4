package dev.sidestep.scenes;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.world.World;
import java.util.List;

/** A world, the agents in it, and the time that they have. */
public record TestScene(String name, World world, List<Trip> trips, double timestep, double duration) {
    /** An agent, and the goals that it may choose among: none for an idle one. */
    public record Trip(AgentSpec spec, double[] goals) {}

    public Crowd populate(Crowd.Builder builder) {
        Crowd crowd = builder.build();
        for (Trip trip : trips) {
            double[] goals = trip.goals();
            Agent agent =
                    crowd.add(goals.length == 0 ? trip.spec() : trip.spec().goal(goals[0], goals[1]));
            if (goals.length > 2) {
                agent.moveToNearest(goals);
            }
        }
        return crowd;
    }
}
