package dev.sidestep.workbench.desk;

import dev.sidestep.renderer.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A neighbour: its index in the frame, the gap to it, and the seconds until the two would touch, which may be infinite. */
public record Encounter(int index, double gap, double seconds) {
    private static final int MOST = 6;
    private static final double NEAR_RADII = 12;
    private static final double SOON_SECONDS = 3;

    /** Those on a collision course, soonest first, and then the nearest of the rest. */
    public static List<Encounter> around(Frame frame, int self) {
        List<Encounter> found = new ArrayList<>();
        for (int other = 0; other < frame.size(); other++) {
            double dx = frame.x(other) - frame.x(self);
            double dy = frame.y(other) - frame.y(self);
            double touching = frame.radius(other) + frame.radius(self);
            double gap = Math.max(0, Math.sqrt(dx * dx + dy * dy) - touching);
            double seconds = timeToCollision(
                    dx,
                    dy,
                    frame.velocityX(self) - frame.velocityX(other),
                    frame.velocityY(self) - frame.velocityY(other),
                    touching);
            if (other != self
                    && (gap < NEAR_RADII * frame.radius(self) || seconds < SOON_SECONDS)
                    && frame.scenery()
                                    .levels()
                                    .walk(frame.spot(self), frame.x(other), frame.y(other))
                                    .floor()
                            == frame.floor(other)) {
                found.add(new Encounter(other, gap, seconds));
            }
        }
        found.sort(Comparator.comparingDouble(Encounter::seconds).thenComparingDouble(Encounter::gap));
        return found.subList(0, Math.min(MOST, found.size()));
    }

    private static double timeToCollision(double dx, double dy, double closingX, double closingY, double touching) {
        double approach = dx * closingX + dy * closingY;
        double apart = dx * dx + dy * dy - touching * touching;
        double discriminant = approach * approach - (closingX * closingX + closingY * closingY) * apart;
        return approach <= 0 || discriminant < 0
                ? Double.POSITIVE_INFINITY
                : Math.max(0, apart / (approach + Math.sqrt(discriminant)));
    }
}
