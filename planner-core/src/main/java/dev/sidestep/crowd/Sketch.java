package dev.sidestep.crowd;

import dev.sidestep.crowd.DebugDraw.Part;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Floor;
import dev.sidestep.world.Spot;
import java.util.BitSet;
import java.util.List;

/** Draws a crowd through a {@link DebugDraw}. */
final class Sketch {
    private Sketch() {}

    static void draw(Crowd crowd, List<Floor> floors, DebugDraw pen) {
        BitSet shown = new BitSet();
        floors.forEach(floor -> shown.set(floor.number()));
        Bounds all = crowd.world().bounds();
        for (Floor floor : pen.shows(Part.OBSTACLE) ? floors : List.<Floor>of()) {
            floor.outlines(all.minX(), all.minY(), all.maxX(), all.maxY(), (ax, ay, bx, by, radius) -> {
                if (radius > 0) {
                    pen.circle(Part.OBSTACLE, ax, ay, radius);
                } else {
                    pen.line(Part.OBSTACLE, ax, ay, bx, by);
                }
            });
        }
        if (pen.shows(Part.PASSAGE)) {
            floors.forEach(floor -> crowd.passages(floor.number()).forEach(passage -> draw(passage, pen)));
        }
        for (Agent agent : crowd.agents()) {
            drawAim(agent, shown, pen);
            if (shown.get(agent.floor())) {
                drawBody(agent, pen);
            }
        }
    }

    private static void draw(Passage passage, DebugDraw pen) {
        double x = (passage.ax() + passage.bx()) / 2;
        double y = (passage.ay() + passage.by()) / 2;
        double width = Planar.length(passage.bx() - passage.ax(), passage.by() - passage.ay());
        pen.line(Part.PASSAGE, passage.ax(), passage.ay(), passage.bx(), passage.by());
        pen.line(Part.PASSAGE, x, y, x + width * passage.directionX(), y + width * passage.directionY());
    }

    private static void drawAim(Agent agent, BitSet shown, DebugDraw pen) {
        List<Spot> path = pen.shows(Part.PATH) ? agent.remainingSpots() : List.of();
        for (int i = 1; i < path.size(); i++) {
            Spot from = path.get(i - 1);
            if (shown.get(from.floor())) {
                pen.line(
                        Part.PATH,
                        from.x(),
                        from.y(),
                        path.get(i).x(),
                        path.get(i).y());
            }
        }
        Spot goal = pen.shows(Part.GOAL) ? agent.goal() : null;
        if (goal != null && shown.get(goal.floor())) {
            pen.circle(Part.GOAL, goal.x(), goal.y(), agent.radius());
        }
    }

    private static void drawBody(Agent agent, DebugDraw pen) {
        double x = agent.x();
        double y = agent.y();
        if (pen.shows(Part.AGENT)) {
            double radius = agent.radius();
            pen.circle(Part.AGENT, x, y, radius);
            pen.line(Part.AGENT, x, y, x + radius * Trig.cos(agent.heading()), y + radius * Trig.sin(agent.heading()));
        }
        if (pen.shows(Part.VELOCITY)) {
            pen.line(Part.VELOCITY, x, y, x + agent.velocityX(), y + agent.velocityY());
        }
        if (pen.shows(Part.WANTED_VELOCITY)) {
            pen.line(Part.WANTED_VELOCITY, x, y, x + agent.wantedVelocityX(), y + agent.wantedVelocityY());
        }
        Agent other = agent.yieldsTo();
        if (other != null && pen.shows(Part.YIELDING)) {
            pen.line(Part.YIELDING, x, y, other.x(), other.y());
        }
    }
}
