package dev.sidestep.engine.follow;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Lists;
import dev.sidestep.engine.state.Neighbourhood;
import dev.sidestep.engine.state.PathCorridor;
import dev.sidestep.engine.state.Ride;
import dev.sidestep.engine.state.StateMachine;
import dev.sidestep.engine.state.Walls;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Link;
import java.util.function.Predicate;

/** Carries agents along links, and sets them down where there is room. */
public final class LinkTraversal {
    private static final int LANDING_TRIES = 40;
    private static final double GOLDEN_ANGLE = 2.399963229728653;

    private final CrowdState crowd;
    private final Bodies bodies;
    private final StateMachine machine;
    private final Neighbourhood neighbourhood;
    private final Predicate<Ride> goesOn = this::carry;

    public LinkTraversal(CrowdState crowd, StateMachine machine) {
        this.crowd = crowd;
        this.machine = machine;
        neighbourhood = crowd.neighbourhood;
        bodies = crowd.bodies;
    }

    /** Puts the agent on the link that starts at its next waypoint. */
    public void board(AgentState agent) {
        int slot = agent.slot;
        PathCorridor corridor = agent.corridor;
        Link link = crowd.level.link(corridor.points.tag(corridor.next));
        if (link != null) {
            double walking = link.spec().costOr(corridor.points.legLength(corridor.next)) / bodies.speed[slot];
            double duration = link.spec().isPlayedByHost()
                    ? Double.POSITIVE_INFINITY
                    : link.spec().durationOr(walking);
            Ride ride = new Ride(
                    agent,
                    link.id(),
                    bodies.x[slot],
                    bodies.y[slot],
                    corridor.points.x(corridor.next + 1),
                    corridor.points.y(corridor.next + 1),
                    duration);
            ride.toFloor = corridor.floor(corridor.next + 1);
            machine.board(agent, ride);
        } else {
            machine.restart(agent);
        }
    }

    public void advance() {
        Lists.retain(crowd.rides, goesOn);
    }

    /** Moves the rider on; false once it is off the link. */
    private boolean carry(Ride ride) {
        AgentState agent = ride.agent;
        int slot = agent.slot;
        if (!ride.stands()) {
            return false;
        } else if (ride.landed) {
            machine.alight(agent);
            return false;
        }
        ride.elapsed += crowd.seconds;
        double share = ride.share();
        int floor = share == 1 ? ride.toFloor : bodies.floor[slot];
        double x = ride.fromX + share * (ride.toX - ride.fromX);
        double y = ride.fromY + share * (ride.toY - ride.fromY);
        double radius = bodies.radius[slot];
        for (int i = 0; share == 1 && i < LANDING_TRIES && !ride.landed; i++) {
            double spotX = ride.toX + radius * Math.sqrt(i) * Trig.cos(i * GOLDEN_ANGLE);
            double spotY = ride.toY + radius * Math.sqrt(i) * Trig.sin(i * GOLDEN_ANGLE);
            Walls walls = crowd.walls(agent).on(ride.toFloor);
            int spotFloor = walls.trace(ride.toX, ride.toY, spotX, spotY);
            ride.landed = (i == 0 || walls.isClear(ride.toX, ride.toY, spotX, spotY, radius))
                    && neighbourhood.isVacant(spotFloor, spotX, spotY, radius, slot);
            floor = ride.landed ? spotFloor : floor;
            x = ride.landed ? spotX : x;
            y = ride.landed ? spotY : y;
        }
        boolean flies = share > 0 && share < 1;
        bodies.velocityX[slot] = flies ? (x - bodies.x[slot]) / crowd.seconds : 0;
        bodies.velocityY[slot] = flies ? (y - bodies.y[slot]) / crowd.seconds : 0;
        crowd.place(slot, floor, x, y, 0);
        bodies.mode[slot] = ride.landed ? Bodies.BUSY : Bodies.AIRBORNE;
        return true;
    }
}
