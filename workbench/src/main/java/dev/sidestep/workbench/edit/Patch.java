package dev.sidestep.workbench.edit;

import dev.sidestep.formats.scenario.AreaEntry;
import dev.sidestep.world.Area;
import dev.sidestep.world.Shape;

/** An area as a value. */
public record Patch(int floor, Shape shape, double cost, int closedTeams, double speedFactor) {
    public static Patch of(Area area) {
        return new Patch(area.floor(), area.shape(), area.cost(), area.closedTeams(), area.speedFactor());
    }

    public Patch withShape(Shape other) {
        return new Patch(floor, other, cost, closedTeams, speedFactor);
    }

    void applyTo(Area area) {
        area.setShape(shape);
        area.setCost(cost);
        area.setSpeedFactor(speedFactor);
        area.closeTo(AreaEntry.teams(closedTeams));
    }
}
