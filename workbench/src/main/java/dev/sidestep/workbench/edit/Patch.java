package dev.sidestep.workbench.edit;

import dev.sidestep.formats.scenario.AreaEntry;
import dev.sidestep.world.Area;
import dev.sidestep.world.Shape;

/** An area as a value. */
public record Patch(Shape shape, double cost, int closedTeams) {
    public static Patch of(Area area) {
        return new Patch(area.shape(), area.cost(), area.closedTeams());
    }

    public Patch withShape(Shape other) {
        return new Patch(other, cost, closedTeams);
    }

    void applyTo(Area area) {
        area.setShape(shape);
        area.setCost(cost);
        area.closeTo(AreaEntry.teams(closedTeams));
    }
}
