package dev.sidestep.formats.plot;

import dev.sidestep.formats.Numbers;
import dev.sidestep.world.Bounds;

/** Two labelled axes from 0, with round numbers along them, and data between. */
final class Graph {
    private static final double LEFT = 70;
    private static final double BOTTOM = 60;
    private static final double WIDTH = 990;
    private static final double HEIGHT = 520;
    private static final Bounds PAGE = new Bounds(0, 0, 1100, 630);
    private static final String RULE = "#d8d4ca";
    private static final int MOST_TICKS = 8;

    final SvgPlot plot;
    private final double endX;
    private final double endY;

    /** An axis, and the greatest value that it must hold. */
    record Axis(String label, double most) {
        /** 1, 2 or 5 times a power of ten. */
        double tick() {
            double least = (most > 0 ? most : 1) / MOST_TICKS;
            double power = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
            return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
        }

        int ticks() {
            return (int) Math.max(1, Math.ceil(most / tick()));
        }
    }

    Graph(String title, Axis x, Axis y) {
        plot = new SvgPlot(PAGE, false, title);
        endX = x.ticks() * x.tick();
        endY = y.ticks() * y.tick();
        for (int i = 0; i <= x.ticks(); i++) {
            line(new double[] {i * x.tick(), 0, i * x.tick(), endY}, RULE, 1);
            plot.text(LEFT + WIDTH * i / x.ticks(), BOTTOM - 16, Numbers.rounded(i * x.tick(), 3));
        }
        for (int i = 0; i <= y.ticks(); i++) {
            line(new double[] {0, i * y.tick(), endX, i * y.tick()}, RULE, 1);
            plot.text(LEFT - 30, BOTTOM + HEIGHT * i / y.ticks(), Numbers.rounded(i * y.tick(), 3));
        }
        plot.text(LEFT + WIDTH / 2, BOTTOM - 40, x.label());
        plot.text(LEFT, BOTTOM + HEIGHT + 26, y.label());
    }

    void line(double[] xy, String colour, double pixels) {
        plot.polyline(onPage(xy), colour, pixels, 1);
    }

    void dots(double[] xy, String colour) {
        plot.dots(onPage(xy), colour, 5);
    }

    private double[] onPage(double[] xy) {
        double[] page = new double[xy.length];
        for (int i = 0; i < xy.length; i += 2) {
            page[i] = LEFT + WIDTH * xy[i] / endX;
            page[i + 1] = BOTTOM + HEIGHT * xy[i + 1] / endY;
        }
        return page;
    }
}
