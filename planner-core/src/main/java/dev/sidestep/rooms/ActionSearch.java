package dev.sidestep.rooms;

import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Trig;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A* over steps and turns, some way along a stretch. Rounding the route's directions to whole turns
 * would scrape the corners that it touches; here every step is tried against the walls.
 */
final class ActionSearch {
    /** The agent after a move, and the point of the stretch that it then heads for. */
    record Pose(Move.Kind move, double x, double y, double heading, int target) {}

    /** What is known of a position; turning on the spot changes none of it. */
    private record Prospect(double size, double lengthLeft, double bearing) {}

    private record Node(Pose pose, Prospect spot, int moves, @Nullable Node previous) {}

    /**
     * @param greed trusting the estimate more than it deserves saves most of the search, for a few moves
     * @param cellSize in steps: poses in one cell count as the same
     * @param bundled whether tiny steps and turns are taken several at a time, which leaves far fewer poses
     */
    private record Attempt(double greed, double cellSize, int mostPoses, boolean bundled) {}

    /** In radii, or in steps if those are longer. */
    static final double HORIZON = 10;
    /** Long steps cut corners, so they need less turning than the route has. */
    private static final double TURNING_SHARE = 0.8;

    private static final double BUNDLE_OF_TURNS = Math.PI / 18;

    /** Nearly every plan comes from the first; the second gets round a jamb quickly, the others through a tight gap. */
    private static final List<Attempt> ATTEMPTS = List.of(
            new Attempt(1.3, 1 / 2.0, 600, false),
            new Attempt(1.7, 1 / 2.0, 20_000, true),
            new Attempt(1.7, 1 / 6.0, 20_000, true),
            new Attempt(1.7, 1 / 24.0, 20_000, false));

    private final Footing footing;
    private final Stretch stretch;
    private final double step;
    private final double turn;
    private final double stride;
    private final List<Node> nodes = new ArrayList<>();
    private final MinHeap frontier = new MinHeap();
    private double greed;
    private int stepsAtOnce;
    private int turnsAtOnce;

    ActionSearch(Footing footing, Stretch stretch, double step, double turn) {
        this.footing = footing;
        this.stretch = stretch;
        this.step = step;
        this.turn = turn;
        stride = Math.max(step, footing.radius);
    }

    /** The poses that follow this one; none if no moves lead on. */
    Deque<Pose> from(double x, double y, double heading, int target) {
        Pose start =
                new Pose(Move.Kind.NONE, x, y, heading, stretch.advance(target, x, y, stretch.size(x, y), 2 * stride));
        Deque<Pose> plan = new ArrayDeque<>();
        for (int i = 0; i < ATTEMPTS.size() && plan.isEmpty(); i++) {
            Node node = search(start, ATTEMPTS.get(i));
            for (; node != null && node.previous() != null; node = node.previous()) {
                unbundle(node.previous().pose(), node.pose(), plan);
            }
        }
        return plan;
    }

    private void unbundle(Pose from, Pose to, Deque<Pose> plan) {
        plan.push(to);
        int count = to.move() == Move.Kind.FORWARD ? stepsAtOnce : turnsAtOnce;
        for (int done = count - 1; done > 0; done--) {
            double share = (double) done / count;
            plan.push(new Pose(
                    to.move(),
                    from.x() + share * (to.x() - from.x()),
                    from.y() + share * (to.y() - from.y()),
                    from.heading() + share * (to.heading() - from.heading()),
                    from.target()));
        }
    }

    private @Nullable Node search(Pose start, Attempt attempt) {
        stepsAtOnce = attempt.bundled() ? (int) Math.max(1, Math.min(1000, footing.radius / 2 / step)) : 1;
        turnsAtOnce = attempt.bundled() ? (int) Math.max(1, BUNDLE_OF_TURNS / turn) : 1;
        double cellSize = attempt.cellSize() * Math.min(stepsAtOnce * step, footing.radius);
        greed = attempt.greed();
        nodes.clear();
        frontier.clear();
        Set<Long> seen = new HashSet<>();
        Prospect first = spot(start, stretch.size(start.x(), start.y()));
        double enough = first.lengthLeft() - Math.min(HORIZON * stride, 200 * step);
        offer(start, first, null);
        while (!frontier.isEmpty() && seen.size() < attempt.mostPoses()) {
            Node node = nodes.get(frontier.pop());
            Pose at = node.pose();
            long cell = Mix.hash(at.target(), Math.round(Trig.wrap(at.heading() - start.heading()) / turn));
            cell = Mix.hash(cell, Math.round((at.x() - start.x()) / cellSize));
            cell = Mix.hash(cell, Math.round((at.y() - start.y()) / cellSize));
            if (!seen.add(cell)) {
                continue;
            }
            double size = node.spot().size();
            if (stretch.endsAt(at.x(), at.y())
                    || (node.spot().lengthLeft() <= enough && stretch.sees(at.target(), at.x(), at.y(), size))) {
                return node;
            }
            expand(node, size);
        }
        return null;
    }

    private void expand(Node node, double size) {
        Pose at = node.pose();
        double x = at.x() + stepsAtOnce * step * Trig.cos(at.heading());
        double y = at.y() + stepsAtOnce * step * Trig.sin(at.heading());
        // The caller's arithmetic differs from ours in the last digits, so keep a hair more than the radius.
        double margin = size < footing.radius * (1 - 1e-6) ? 0 : footing.radius * 1e-6;
        if (footing.canWalk(at.x(), at.y(), x, y, size) && footing.missesObstacles(x, y, x, y, size + margin)) {
            int target = stretch.advance(at.target(), x, y, size, 2 * stride);
            Pose ahead = new Pose(Move.Kind.FORWARD, x, y, at.heading(), target);
            offer(ahead, spot(ahead, margin > 0 ? size : stretch.size(x, y)), node);
        }
        double swing = turnsAtOnce * turn;
        if (at.move() != Move.Kind.TURN_RIGHT) {
            offer(new Pose(Move.Kind.TURN_LEFT, at.x(), at.y(), at.heading() + swing, at.target()), node.spot(), node);
        }
        if (at.move() != Move.Kind.TURN_LEFT) {
            offer(new Pose(Move.Kind.TURN_RIGHT, at.x(), at.y(), at.heading() - swing, at.target()), node.spot(), node);
        }
    }

    private Prospect spot(Pose at, double size) {
        return new Prospect(
                size, stretch.lengthLeft(at.target(), at.x(), at.y()), stretch.bearing(at.target(), at.x(), at.y()));
    }

    private void offer(Pose pose, Prospect spot, @Nullable Node previous) {
        int moves = previous == null
                ? 0
                : previous.moves() + (pose.move() == Move.Kind.FORWARD ? stepsAtOnce : turnsAtOnce);
        double turning = stretch.turningLeft(pose.target(), spot.bearing(), pose.heading());
        frontier.add(moves + greed * spot.lengthLeft() / step + TURNING_SHARE * turning / turn, nodes.size());
        nodes.add(new Node(pose, spot, moves, previous));
    }
}
