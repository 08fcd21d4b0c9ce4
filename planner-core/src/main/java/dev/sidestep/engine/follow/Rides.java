package dev.sidestep.engine.follow;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.engine.plan.Routing;
import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Proximity;
import dev.sidestep.engine.state.Ride;
import dev.sidestep.engine.state.Route;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Link;
import java.util.ArrayList;
import java.util.List;

/** Carries agents along links, and sets them down where there is room. */
public final class Rides {
    private static final int LANDING_TRIES = 40;
    private static final double GOLDEN_ANGLE = 2.399963229728653;

    private final Scene scene;
    private final Bodies bodies;
    private final Routing routing;
    private final Proximity proximity;
    private final List<Ride> rides = new ArrayList<>();

    public Rides(Scene scene, Routing routing, Proximity proximity) {
        this.scene = scene;
        this.routing = routing;
        this.proximity = proximity;
        bodies = scene.bodies;
    }

    public void transfer(Transfer transfer) {
        List<Walker> riders = new ArrayList<>();
        rides.stream().filter(ride -> ride.equals(ride.walker.ride)).forEach(ride -> riders.add(ride.walker));
        transfer.walkers(riders);
        for (Walker rider : riders) {
            if (rider.ride == null) {
                rider.ride = new Ride(rider);
                rides.add(rider.ride);
            }
            rider.ride.transfer(transfer);
        }
    }

    /** Puts the agent on the link that starts at its next waypoint. */
    public void board(Walker walker) {
        int slot = walker.slot;
        Route route = walker.route;
        Link link = scene.terrain.link(route.points.tag(route.next));
        if (link != null) {
            Ride ride = new Ride(walker);
            ride.link = link.id();
            ride.fromX = bodies.x[slot];
            ride.fromY = bodies.y[slot];
            ride.toX = route.points.x(route.next + 1);
            ride.toY = route.points.y(route.next + 1);
            double walking = link.spec().costOr(route.points.legLength(route.next)) / bodies.speed[slot];
            ride.duration = link.spec().isPlayedByHost()
                    ? Double.POSITIVE_INFINITY
                    : link.spec().durationOr(walking);
            rides.add(ride);
            walker.ride = ride;
            walker.status = AgentStatus.ON_LINK;
            bodies.mode[slot] = Bodies.AIRBORNE;
            bodies.halt(slot);
            scene.report(CrowdEventType.LINK_REACHED, walker);
        }
        routing.forget(walker);
        routing.require(walker);
    }

    public void advance() {
        int kept = 0;
        for (int i = 0; i < rides.size(); i++) {
            Ride ride = rides.get(i);
            if (ride.walker.isPresent() && ride.equals(ride.walker.ride) && carry(ride)) {
                rides.set(kept++, ride);
            }
        }
        while (rides.size() > kept) {
            rides.remove(rides.size() - 1);
        }
    }

    /** Moves the rider on; false once it is off the link. */
    private boolean carry(Ride ride) {
        Walker walker = ride.walker;
        int slot = walker.slot;
        if (ride.landed) {
            walker.ride = null;
            routing.resume(walker);
            return false;
        }
        ride.elapsed += scene.seconds;
        double share = ride.elapsed >= ride.duration ? 1 : ride.elapsed / ride.duration;
        double x = ride.fromX + share * (ride.toX - ride.fromX);
        double y = ride.fromY + share * (ride.toY - ride.fromY);
        double radius = bodies.radius[slot];
        for (int i = 0; share == 1 && i < LANDING_TRIES && !ride.landed; i++) {
            double spotX = ride.toX + radius * Math.sqrt(i) * Trig.cos(i * GOLDEN_ANGLE);
            double spotY = ride.toY + radius * Math.sqrt(i) * Trig.sin(i * GOLDEN_ANGLE);
            ride.landed = (i == 0
                            || scene.terrain
                                    .outlines()
                                    .isClear(ride.toX, ride.toY, spotX, spotY, radius, walker.teamBit()))
                    && proximity.isVacant(spotX, spotY, radius, slot);
            x = ride.landed ? spotX : x;
            y = ride.landed ? spotY : y;
        }
        boolean flies = share > 0 && share < 1;
        bodies.velocityX[slot] = flies ? (x - bodies.x[slot]) / scene.seconds : 0;
        bodies.velocityY[slot] = flies ? (y - bodies.y[slot]) / scene.seconds : 0;
        scene.place(slot, x, y);
        bodies.mode[slot] = ride.landed ? Bodies.BUSY : Bodies.AIRBORNE;
        return true;
    }
}
