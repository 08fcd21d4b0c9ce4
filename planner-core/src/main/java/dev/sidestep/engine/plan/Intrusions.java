package dev.sidestep.engine.plan;

import dev.sidestep.engine.state.Bodies;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.geometry.CapsuleIndex;
import dev.sidestep.geometry.Planar;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.internal.Boxes;
import dev.sidestep.world.internal.Change;
import java.util.List;

/** What a change of the walls means at once: agents near it have less room, and some may be covered. */
public final class Intrusions {
    private final CrowdState crowd;
    private final Bodies bodies;
    private final Escapes escapes;

    public Intrusions(CrowdState crowd, Escapes escapes) {
        this.crowd = crowd;
        this.escapes = escapes;
        bodies = crowd.bodies;
    }

    public void followChanges() {
        for (int i = 0; i < crowd.readers.size(); i++) {
            if (crowd.readers.get(i).hasNews()) {
                List<Change> news = crowd.readers.get(i).take();
                follow(news != null ? news : List.of(new Change(Change.Kind.BLOCKED, crowd.level.bounds(), -1)));
            }
        }
    }

    private void follow(List<Change> news) {
        CapsuleIndex blocks = new CapsuleIndex();
        Bounds whole = null;
        for (Change change : news) {
            if (change.kind() == Change.Kind.BLOCKED) {
                Bounds box = change.where();
                double[] cover = change.cover();
                blocks.add(cover[0], cover[1], cover[2], cover[3], cover[4], -1);
                whole = whole == null ? box : Boxes.union(whole, box);
            }
        }
        blocks.commit();
        boolean lasts = news.stream().anyMatch(change -> !change.fleeting());
        for (int slot = 0; slot < bodies.count; slot++) {
            if (bodies.mode[slot] == Bodies.GONE) {
                continue;
            }
            double reach = Planar.greatest(bodies.wallRoom[slot], bodies.radius[slot]);
            double distance = whole == null ? reach : whole.distance(bodies.x[slot], bodies.y[slot]);
            if (distance < reach) {
                distance = Math.max(distance, blocks.clearance(bodies.x[slot], bodies.y[slot], 1.01 * reach, -1));
                bodies.wallRoom[slot] = Math.min(bodies.wallRoom[slot], (float) (0.999 * distance));
            }
            if (lasts
                    && (distance < bodies.radius[slot]
                            || (bodies.mode[slot] != Bodies.CRUISING && bodies.agent[slot].escape != null))) {
                escapes.checkSoon(bodies.agent[slot]);
            }
        }
    }
}
