package dev.sidestep.rooms;

import dev.sidestep.geometry.MinHeap;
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
    private record Spot(double size, double lengthLeft, double bearing) {}

    private record Node(Pose pose, Spot spot, int moves, @Nullable Node previous) {}

    private record Cell(long column, long row, long heading, int target) {}

    /** In radii, or in steps if those are longer. */
    static final double HORIZON = 10;
    /** Trusting the estimate a little more than it deserves saves most of the search, for a few moves. */
    private static final double GREED = 1.3;

    /** Long steps cut corners, so they need less turning than the route has. */
    private static final double TURNING_SHARE = 0.8;

    private static final int MOST_POSES = 30_000;
    /** Poses in one cell count as the same. A tight doorway needs finer cells; these are in steps. */
    private static final double[] CELL_SIZES = {1 / 2.0, 1 / 6.0, 1 / 24.0};

    private final Footing footing;
    private final Stretch stretch;
    private final double step;
    private final double turn;
    private final double stride;
    private final List<Node> nodes = new ArrayList<>();
    private final MinHeap frontier = new MinHeap();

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
        for (int i = 0; i < CELL_SIZES.length && plan.isEmpty(); i++) {
            Node node = search(start, CELL_SIZES[i] * Math.min(step, footing.radius));
            for (; node != null && node.previous() != null; node = node.previous()) {
                plan.push(node.pose());
            }
        }
        return plan;
    }

    private @Nullable Node search(Pose start, double cellSize) {
        nodes.clear();
        frontier.clear();
        Set<Cell> seen = new HashSet<>();
        Spot first = spot(start, stretch.size(start.x(), start.y()));
        double enough = first.lengthLeft() - Math.min(HORIZON * stride, 200 * step);
        offer(start, first, null);
        while (!frontier.isEmpty() && seen.size() < MOST_POSES) {
            Node node = nodes.get(frontier.pop());
            Pose at = node.pose();
            Cell cell = new Cell(
                    Math.round((at.x() - start.x()) / cellSize),
                    Math.round((at.y() - start.y()) / cellSize),
                    Math.round(Trig.wrap(at.heading() - start.heading()) / turn),
                    at.target());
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
        double x = at.x() + step * Trig.cos(at.heading());
        double y = at.y() + step * Trig.sin(at.heading());
        // The caller's arithmetic differs from ours in the last digits, so keep a hair more than the radius.
        double margin = size < footing.radius * (1 - 1e-6) ? 0 : footing.radius * 1e-6;
        if (footing.canWalk(at.x(), at.y(), x, y, size) && footing.missesObstacles(x, y, x, y, size + margin)) {
            int target = stretch.advance(at.target(), x, y, size, 2 * stride);
            Pose ahead = new Pose(Move.Kind.FORWARD, x, y, at.heading(), target);
            offer(ahead, spot(ahead, margin > 0 ? size : stretch.size(x, y)), node);
        }
        if (at.move() != Move.Kind.TURN_RIGHT) {
            offer(new Pose(Move.Kind.TURN_LEFT, at.x(), at.y(), at.heading() + turn, at.target()), node.spot(), node);
        }
        if (at.move() != Move.Kind.TURN_LEFT) {
            offer(new Pose(Move.Kind.TURN_RIGHT, at.x(), at.y(), at.heading() - turn, at.target()), node.spot(), node);
        }
    }

    private Spot spot(Pose at, double size) {
        return new Spot(
                size, stretch.lengthLeft(at.target(), at.x(), at.y()), stretch.bearing(at.target(), at.x(), at.y()));
    }

    private void offer(Pose pose, Spot spot, @Nullable Node previous) {
        int moves = previous == null ? 0 : previous.moves() + 1;
        double turning = stretch.turningLeft(pose.target(), spot.bearing(), pose.heading());
        frontier.add(moves + GREED * spot.lengthLeft() / step + TURNING_SHARE * turning / turn, nodes.size());
        nodes.add(new Node(pose, spot, moves, previous));
    }
}
