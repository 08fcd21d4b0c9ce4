package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.Pursuit;
import dev.sidestep.engine.state.Scene;
import dev.sidestep.engine.state.Transfer;
import dev.sidestep.engine.state.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Has followers plan again as their targets move. */
public final class Pursuits {
    /** A target must have moved this share of the follower's way, and half of its radius. */
    private static final double SLACK = 0.15;

    private final List<Pursuit> all = new ArrayList<>();
    private final Scene scene;
    private final Bodies bodies;
    private final Routing routing;

    public Pursuits(Scene scene, Routing routing) {
        this.scene = scene;
        this.routing = routing;
        bodies = scene.bodies;
    }

    public void transfer(Transfer transfer) {
        List<Pursuit> live = all.stream()
                .filter(pursuit -> pursuit.equals(pursuit.follower.pursuit))
                .toList();
        for (int i = 0, count = transfer.count(live.size()); i < count; i++) {
            Pursuit pursuit = transfer.isLoading() ? null : live.get(i);
            Walker follower = transfer.someone(pursuit == null ? null : pursuit.follower);
            Walker target = transfer.someone(pursuit == null ? null : pursuit.target);
            double gap = transfer.number(pursuit == null ? 0 : pursuit.gap);
            if (pursuit == null) {
                pursuit = new Pursuit(follower, target, gap);
                follower.pursuit = pursuit;
                all.add(pursuit);
            }
            pursuit.x = transfer.number(pursuit.x);
            pursuit.y = transfer.number(pursuit.y);
        }
    }

    public void start(Pursuit pursuit) {
        pursuit.x = bodies.x[pursuit.target.slot];
        pursuit.y = bodies.y[pursuit.target.slot];
        pursuit.follower.pursuit = pursuit;
        all.add(pursuit);
    }

    public void advance(Consumer<Walker> stop) {
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Pursuit pursuit = all.get(i);
            if (!pursuit.follower.isPresent() || !pursuit.equals(pursuit.follower.pursuit)) {
                continue;
            }
            if (pursuit.target.isPresent()) {
                keepUp(pursuit);
                all.set(kept++, pursuit);
            } else {
                stop.accept(pursuit.follower);
            }
        }
        while (all.size() > kept) {
            all.remove(all.size() - 1);
        }
    }

    private void keepUp(Pursuit pursuit) {
        Walker follower = pursuit.follower;
        int target = pursuit.target.slot;
        double way = follower.route.isEmpty() ? 0 : bodies.left[follower.slot];
        if (follower.queuedForPlan
                || follower.escaping
                || follower.ride != null
                || follower.errand != null
                || bodies.distance(target, pursuit.x, pursuit.y) < 0.5 * bodies.radius[follower.slot] + SLACK * way) {
            return;
        }
        pursuit.x = bodies.x[target];
        pursuit.y = bodies.y[target];
        follower.returning = false;
        follower.restartProgress(scene.time);
        scene.liftFootprint(follower);
        if (follower.isResting()) {
            follower.hasArrived = false;
            routing.resume(follower);
        } else {
            routing.require(follower);
        }
    }
}
