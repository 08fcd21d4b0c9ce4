package dev.sidestep.roadmap;

import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Shape;
import dev.sidestep.world.internal.CostField;
import dev.sidestep.world.internal.Outliner;

/** Where a roadmap's nodes line the borders of the areas that have a cost: on both sides, and off each corner. */
final class AreaSites implements Outliner.Parts {
    private static final int FEWEST_PER_AREA = 32;
    private static final int MOST_PER_AREA = 8192;
    /** In the band's radii. A path that joins a border between two nodes pays for part of the way between them. */
    private static final double WIDEST_SPACING = 16;

    private static final double WIDEST_TURN = Math.PI / 2;

    private final Band band;
    private final Placer.Scope region;
    private final PointList sites;
    private final double off;
    /** How far from a border its two costs are looked up. */
    private final double probe;

    private final CostField.Scratch scratch = new CostField.Scratch();
    private double spacing;

    private AreaSites(Band band, Placer.Scope region, PointList sites) {
        this.band = band;
        this.region = region;
        this.sites = sites;
        off = 0.05 * band.radius();
        probe = 0.01 * off;
    }

    /** Adds those that the region takes, each tagged with the ordinal of its {@link NodeKind}. */
    static void list(Band band, Placer.Scope region, PointList sites) {
        for (int floor = 0;
                floor < band.floors().count() && !band.terrain().costs().isFlat();
                floor++) {
            new AreaSites(band.on(floor), region, sites).listAll();
        }
    }

    private void listAll() {
        for (Shape shape : band.terrain().costs().shapes()) {
            Bounds box = shape.bounds();
            double girth = 2 * (box.width() + box.height());
            spacing = Math.max(
                    2 * band.radius(),
                    Planar.clamp(WIDEST_SPACING * band.radius(), girth / MOST_PER_AREA, girth / FEWEST_PER_AREA));
            if (region.reaches(box.minX() + box.width() / 2, box.minY() + box.height() / 2, girth / 4 + spacing)) {
                Outliner.trace(shape, this);
            }
        }
    }

    @Override
    public void piece(double ax, double ay, double bx, double by, double radius) {
        double length = Planar.length(bx - ax, by - ay);
        int count = (int) Math.ceil(length / spacing);
        for (int i = 0; i < 2 * count; i++) {
            double share = ((i >> 1) + 0.5) / count;
            double side = (i % 2 == 0 ? off : -off) / length;
            double x = ax + share * (bx - ax);
            double y = ay + share * (by - ay);
            if (region.reaches(x, y, off)
                    && costsDifferRound(x, y, 0.49 * (bx - ax) / count, 0.49 * (by - ay) / count)) {
                offer(NodeKind.AREA_SIDE, x, y, x + side * (ay - by), y + side * (bx - ax));
            }
        }
    }

    /** The corners of a polygon round the arc, whose sides stay outside it; and for a circle, as many inside. */
    @Override
    public void corner(double x, double y, double radius, double firstAngle, double sweep) {
        if (radius == 0 && !mayBendAt(x, y, firstAngle, sweep)) {
            return;
        }
        int count = Math.max(1, (int) Math.ceil(Math.max(sweep / WIDEST_TURN, sweep * radius / spacing) - 1e-3));
        double distance = (radius + off) / Trig.cos(sweep / count / 2);
        for (int i = 0; i < count; i++) {
            double angle = firstAngle + (i + 0.5) * sweep / count;
            offer(
                    NodeKind.AREA_CORNER,
                    x + radius * Trig.cos(angle),
                    y + radius * Trig.sin(angle),
                    x + distance * Trig.cos(angle),
                    y + distance * Trig.sin(angle));
            if (radius > spacing) {
                offer(
                        NodeKind.AREA_SIDE,
                        x + radius * Trig.cos(angle),
                        y + radius * Trig.sin(angle),
                        x + (radius - off) * Trig.cos(angle),
                        y + (radius - off) * Trig.sin(angle));
            }
        }
    }

    /** The probes are turned so that none lies on a border between tiles. One is sure to be inside only a blunt corner. */
    private boolean mayBendAt(double x, double y, double firstAngle, double sweep) {
        return sweep >= 2
                || (region.reaches(x, y, 2 * off)
                        && costsDifferRound(
                                x, y, probe * Trig.cos(firstAngle + 0.3), probe * Trig.sin(firstAngle + 0.3)));
    }

    /** Looks to both sides of a stretch, given by its middle and half. Between tiles of one cost, no path bends. */
    private boolean costsDifferRound(double x, double y, double halfX, double halfY) {
        double scale = probe / Planar.length(halfX, halfY);
        double first = costBeside(x, y, x - scale * halfY, y + scale * halfX);
        for (int i = 1; i < 6; i++) {
            double side = i % 2 == 0 ? scale : -scale;
            int along = i < 2 ? 0 : i < 4 ? 1 : -1;
            if (costBeside(x, y, x + along * halfX - side * halfY, y + along * halfY + side * halfX) != first) {
                return true;
            }
        }
        return false;
    }

    private double costBeside(double fromX, double fromY, double x, double y) {
        return band.terrain().toward(fromX, fromY, x, y).costs().at(x, y, scratch);
    }

    /** An area that ends at a seam has its nodes on that side on the floor beyond. */
    private void offer(NodeKind kind, double fromX, double fromY, double x, double y) {
        int floor = band.floors().trace(band.terrain().floor(), fromX, fromY, x, y);
        if (band.floors().holds(floor, x, y) && region.reaches(x, y, 0)) {
            sites.addOn(floor, x, y, kind.ordinal());
        }
    }
}
