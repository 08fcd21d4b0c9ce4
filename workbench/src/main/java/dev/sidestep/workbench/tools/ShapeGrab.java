package dev.sidestep.workbench.tools;

import dev.sidestep.workbench.desk.Selection;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Patch;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Area;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A drag of the selected obstacle or area, or of one of its corners. */
final class ShapeGrab implements Grab {
    private final Guide guide;
    private final Selection selection;
    private final String verb;
    private final int floor;
    private final Shape before;
    private final Function<Spot, Shape> shapeAt;
    private @Nullable Edit whole;

    private ShapeGrab(Guide guide, String verb, Shape before, Function<Spot, Shape> shapeAt) {
        this.guide = guide;
        this.verb = verb;
        this.before = before;
        this.shapeAt = shapeAt;
        selection = guide.desk().selection();
        floor = selection.floor();
    }

    static Grab whole(Guide guide, Shape shape, Spot from) {
        return new ShapeGrab(guide, "move", shape, at -> guide.move(shape, at.x() - from.x(), at.y() - from.y()));
    }

    /** Of the corner of the selected shape that is at a place, or of a new one if the middle of an edge is; or else null. */
    static @Nullable Grab corner(Guide guide, Spot at) {
        Selection selection = guide.desk().selection();
        Shape shape = selection.shape();
        double[] corners = Corners.of(shape);
        int corner = Corners.nearest(corners, at, 1.3 * guide.reach());
        int edge = Corners.nearest(Corners.middles(shape), at, guide.reach());
        selection.selectCorner(corner);
        if (shape == null || (corner < 0 && edge < 0)) {
            return null;
        }
        return new ShapeGrab(guide, corner >= 0 ? "move a corner of" : "add a corner to", shape, to -> {
            Spot spot = guide.place(to);
            return corner >= 0
                    ? Corners.replace(shape, corner, spot.x(), spot.y())
                    : Corners.replace(shape, edge, corners[2 * edge], corners[2 * edge + 1], spot.x(), spot.y());
        });
    }

    /** The edit that gives the selected obstacle or area another shape. */
    static Edit reshaping(Selection selection, String verb, Shape from, Shape to) {
        Area area = selection.area();
        return area == null
                ? Edit.ofObstacle(verb + " an obstacle", selection.floor(), from, to)
                : Edit.ofArea(
                        verb + " an area",
                        Patch.of(area).withShape(from),
                        Patch.of(area).withShape(to));
    }

    @Override
    public int floor() {
        return floor;
    }

    @Override
    public void moveTo(LiveRun run, Spot at) {
        Shape now = selection.shape();
        Shape next;
        try {
            next = shapeAt.apply(at);
        } catch (IllegalArgumentException impossible) {
            guide.desk().say("The corner cannot go there: " + impossible.getMessage());
            return;
        }
        // One whose middle starts off its floor, as a fence round a stairwell does, may be edited as long as the cursor
        // is on it.
        boolean staysOnFloor =
                guide.holdsMiddle(floor, before) ? guide.isOn(floor, next) : guide.placeOnGround(at) != null;
        if (now != null && !next.equals(now) && staysOnFloor) {
            run.preview(reshaping(selection, verb, now, next).forward());
            whole = next.equals(before) ? null : reshaping(selection, verb, before, next);
        }
    }

    @Override
    public @Nullable Edit edit() {
        return whole;
    }
}
