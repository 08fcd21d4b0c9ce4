package dev.sidestep.scenes;

import dev.sidestep.oracle.Plane;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;

/**
 * Storeys of 16 by 10, one above the other, and beside them a stairwell: two flights and a landing for each, with nothing but
 * a line between the flights. Storey n is floor 3n, at height 3n.
 */
public final class Tower {
    public static final double RISE = 3;
    public static final double WIDTH = 16;
    public static final double DEPTH = 10;
    public static final double STAIRS_Y = 3;
    private static final double RUN = 4;

    private Tower() {}

    public static World.Builder of(int storeys, double stairWidth) {
        World.Builder tower = World.builder();
        double turn = WIDTH + RUN;
        double middle = STAIRS_Y + stairWidth;
        double far = middle + stairWidth;
        for (int storey = 0; storey < storeys; storey++) {
            double z = RISE * storey;
            tower.floor(box(0, 0, WIDTH, DEPTH).height(z).name("storey " + storey));
            if (storey < storeys - 1) {
                tower.floor(box(WIDTH, STAIRS_Y, turn, middle)
                        .relief(new Relief.Slope(WIDTH, 0, z, turn, 0, z + RISE / 2)));
                tower.floor(FloorSpec.of(Polygon.of(
                                WIDTH,
                                middle,
                                turn,
                                middle,
                                turn,
                                STAIRS_Y,
                                turn + stairWidth,
                                STAIRS_Y,
                                turn + stairWidth,
                                far,
                                WIDTH,
                                far))
                        .relief(new Relief.Slope(turn, 0, z + RISE / 2, WIDTH, 0, z + RISE)));
                for (int floor = 3 * storey; floor < 3 * storey + 3; floor++) {
                    tower.seam(floor, floor + 1);
                }
            }
        }
        return tower;
    }

    public static FloorSpec box(double x0, double y0, double x1, double y1) {
        return FloorSpec.of(Polygon.of(Plane.box(x0, y0, x1, y1)));
    }

    public static Spot spot(int storey, double x, double y) {
        return new Spot(3 * storey, x, y);
    }
}
