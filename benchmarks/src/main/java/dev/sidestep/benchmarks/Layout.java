package dev.sidestep.benchmarks;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.Start;
import dev.sidestep.formats.scenario.Traits;
import dev.sidestep.formats.scenario.WorldSpec;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.world.Bounds;
import java.util.List;

/** Crowds on open ground, at half an agent a square metre unless they say otherwise. */
public enum Layout {
    /** One square, with random starts and goals. */
    OPEN,
    /** The same, with everyone at their goal. */
    RESTING,
    /** The same, with no goals and so no paths. */
    IDLE,
    /** The same as {@link #OPEN}, and one more agent that is forty times as wide. */
    GIANT,
    /** The same as {@link #OPEN}, at two agents a square metre: a press in which nearly everyone is in contact. */
    DENSE,
    /** Two squares side by side. */
    NEAR,
    /** Two squares 100 km apart. */
    FAR;

    private static final double DENSITY = 0.5;
    private static final double PRESS = 2;
    private static final double MARGIN = 1;
    private static final double GIANT_RADIUS = 10;
    private static final double FAR_APART = 100_000;

    Crowd crowd(int agents, int threads, Kernel kernel) {
        boolean split = this == NEAR || this == FAR;
        int each = split ? agents / 2 : agents;
        double side = Math.sqrt(each / (this == DENSE ? PRESS : DENSITY));
        double shift = split ? side + (this == FAR ? FAR_APART : MARGIN) : 0;
        AgentEntry first = group(each, new Bounds(0, 0, side, side));
        List<AgentEntry> entries =
                switch (this) {
                    case OPEN, DENSE, RESTING -> List.of(first);
                    case IDLE -> List.of(new AgentEntry(null, 0, first.start(), new Goal.None(), Traits.DEFAULT));
                    case GIANT -> List.of(first, giant(side));
                    case NEAR, FAR -> List.of(first, group(each, new Bounds(shift, 0, shift + side, side)));
                };
        WorldSpec world = WorldSpec.of(new Bounds(-MARGIN, -MARGIN, shift + side + MARGIN, side + MARGIN));
        Crowd crowd = Simulation.start(Scenario.of(name(), world).withAgents(entries), threads, kernel)
                .crowd();
        if (this == RESTING) {
            crowd.agents().forEach(agent -> agent.moveTo(agent.x(), agent.y()));
        }
        return crowd;
    }

    private static AgentEntry group(int count, Bounds square) {
        return new AgentEntry(null, 0, new Start.Group(count, square), new Goal.Area(square), Traits.DEFAULT);
    }

    private static AgentEntry giant(double side) {
        return new AgentEntry(
                null,
                0,
                new Start.Point(side / 2, side / 2),
                new Goal.Point(side - GIANT_RADIUS, side / 2),
                Traits.DEFAULT.withRadius(GIANT_RADIUS));
    }
}
