package dev.sidestep.formats.plot;

import dev.sidestep.formats.OutputFile;
import dev.sidestep.world.Area;
import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A picture in world coordinates, drawn in the order of the calls, with a title above and a legend below. Line widths
 * are in pixels, and colours are as in CSS.
 */
public final class SvgPlot {
    /** Okabe and Ito's colours, which stay apart for colour-blind readers. */
    private static final List<String> PALETTE =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9");

    private static final String INK = "#39424e";
    private static final String SOLID = "#6b7686";
    private static final String MUD = "#b08850";
    private static final String ROAD = "#7fc4e8";
    private static final String CLOSED = "#9aa1ab";
    private static final String LINK = "#8e5bb5";
    private static final double LONGER_SIDE = 1100;
    private static final double LEAST_WIDTH = 720;
    private static final double MARGIN = 20;
    private static final double TEXT_ROW = 26;
    private static final double LETTER_WIDTH = 7.5;

    private final Bounds bounds;
    private final String title;
    private final double scale;
    private final double width;
    private final PathData.View view;
    private final StringBuilder body = new StringBuilder();
    private final Map<String, String> legend = new LinkedHashMap<>();

    /** With {@code yDown}, the least y is on top, as in a Moving AI map. */
    public SvgPlot(Bounds bounds, boolean yDown, String title) {
        this.bounds = bounds;
        this.title = title;
        scale = LONGER_SIDE / Math.max(bounds.width(), bounds.height());
        width = Math.max(LEAST_WIDTH, bounds.width() * scale) + 2 * MARGIN;
        view = new PathData.View(bounds, scale, yDown);
    }

    /** One of a few distinct colours; they repeat. */
    public static String colour(int index) {
        return PALETTE.get(Math.floorMod(index, PALETTE.size()));
    }

    /** The length in the world that one pixel covers. */
    public double pixel() {
        return 1 / scale;
    }

    /** Floors, areas, obstacles and links. */
    public void world(World world) {
        if (world.hasFloors()) {
            FloorPlot.draw(this, world);
        }
        for (Area area : world.areas()) {
            boolean closed = area.closedTeams() != 0;
            if (closed || area.cost() != 1) {
                String colour = closed ? CLOSED : area.cost() > 1 ? MUD : ROAD;
                fill(new PathData(view).shape(area.shape()), colour, 0.4);
                legend(closed ? "closed area" : area.cost() > 1 ? "costly area" : "cheap area", colour);
            }
        }
        PathData walls = new PathData(view);
        for (Obstacle obstacle : world.obstacles()) {
            Shape shape = obstacle.shape();
            if (shape instanceof Wall) {
                walls.shape(shape);
            } else {
                fill(new PathData(view).shape(shape), SOLID, 1);
            }
        }
        stroke(walls, INK, 1.6, 1);
        for (Link link : world.links()) {
            link(link.spec().from(), link.spec().to());
        }
    }

    public void polygon(double[] outline, List<double[]> holes, String fill, double opacity) {
        fill(new PathData(view).rings(outline, holes), fill, opacity);
    }

    void outline(Polygon shape, String colour, double pixels) {
        stroke(new PathData(view).shape(shape), colour, pixels, 1);
    }

    /** Shows what is drawn only inside a shape. */
    void within(Polygon shape, double opacity, Runnable drawing) {
        String id = "clip" + body.length();
        body.append("<clipPath id=\"" + id + "\"><path clip-rule=\"evenodd\" d=\""
                + String.join("", new PathData(view).shape(shape).parts()) + "\"/></clipPath>\n");
        body.append("<g clip-path=\"url(#" + id + ")\" opacity=\"" + PathData.number(opacity) + "\">\n");
        drawing.run();
        body.append("</g>\n");
    }

    public void polyline(double[] xy, String colour, double pixels, double opacity) {
        stroke(new PathData(view).polyline(xy), colour, pixels, opacity);
    }

    /** A line for each pair of indices into the points. */
    public void segments(double[] xy, int[] pairs, String colour, double pixels, double opacity) {
        PathData data = new PathData(view);
        for (int i = 0; i < pairs.length; i += 2) {
            data.polyline(xy[2 * pairs[i]], xy[2 * pairs[i] + 1], xy[2 * pairs[i + 1]], xy[2 * pairs[i + 1] + 1]);
        }
        stroke(data, colour, pixels, opacity);
    }

    /** A dot, so many pixels across, at each point. */
    public void dots(double[] xy, String colour, double pixels) {
        PathData data = new PathData(view);
        for (int i = 0; i < xy.length; i += 2) {
            data.polyline(xy[i], xy[i + 1], xy[i], xy[i + 1]);
        }
        stroke(data, colour, pixels, 1);
    }

    /** A disc of its true size, but never too small to see. */
    public void disc(double x, double y, double radius, String colour) {
        fill(new PathData(view).circle(x, y, Math.max(radius, pixel())), colour, 1);
    }

    /** A label centred on the point. */
    public void text(double x, double y, String label) {
        body.append(textAt(view.x(x), view.y(y) + 4, " text-anchor=\"middle\"", label));
    }

    public void legend(String label, String colour) {
        legend.putIfAbsent(label, colour);
    }

    public void write(Path file) {
        OutputFile.write(file, toSvg());
    }

    public String toSvg() {
        double top = MARGIN + TEXT_ROW;
        double worldWidth = bounds.width() * scale;
        double worldHeight = bounds.height() * scale;
        StringBuilder key = new StringBuilder();
        double height = appendLegend(key, top + worldHeight + TEXT_ROW) + MARGIN / 2;
        String size = size(worldWidth, worldHeight);
        int titleRoom = (int) ((width - 2 * MARGIN) / LETTER_WIDTH);
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\""
                + size(width, height)
                + " viewBox=\"0 0 " + PathData.number(width) + " " + PathData.number(height) + "\""
                + " font-family=\"sans-serif\" font-size=\"13\" fill=\"" + INK + "\""
                + " fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
                + "<title>" + escape(title) + "</title>\n<rect" + size(width, height) + " fill=\"#fff\"/>\n"
                + textAt(
                        MARGIN,
                        MARGIN + 12,
                        " font-size=\"14\"",
                        title.length() > titleRoom ? title.substring(0, titleRoom - 3) + "..." : title)
                + "<svg" + at((width - worldWidth) / 2, top) + size + ">\n<rect" + size + " fill=\"#f7f5f0\"/>\n"
                + body + "<rect" + size + " fill=\"none\" stroke=\"" + INK + "\" stroke-width=\"3\"/>\n</svg>\n"
                + key + "</svg>\n";
    }

    /** Returns the baseline of its last row. */
    private double appendLegend(StringBuilder out, double firstBaseline) {
        double x = MARGIN;
        double y = firstBaseline;
        for (Map.Entry<String, String> entry : legend.entrySet()) {
            double length = 36 + LETTER_WIDTH * entry.getKey().length();
            if (x > MARGIN && x + length > width) {
                x = MARGIN;
                y += TEXT_ROW;
            }
            out.append(
                    "<rect" + at(x, y - 11) + size(12, 12) + " rx=\"3\" fill=\"" + escape(entry.getValue()) + "\"/>\n");
            out.append(textAt(x + 18, y, "", entry.getKey()));
            x += length;
        }
        return y;
    }

    private void link(double[] from, double[] to) {
        PathData span = new PathData(view)
                .polyline((from[0] + from[2]) / 2, (from[1] + from[3]) / 2, (to[0] + to[2]) / 2, (to[1] + to[3]) / 2);
        body.append("<g stroke-dasharray=\"2 5\">");
        stroke(span, LINK, 1.5, 0.8);
        body.append("</g>\n");
        boolean points = from[0] == from[2] && from[1] == from[3];
        stroke(new PathData(view).polyline(from).polyline(to), LINK, points ? 7 : 2, 0.8);
        legend("link", LINK);
    }

    private void fill(PathData data, String colour, double opacity) {
        path(data, " fill=\"" + escape(colour) + "\"", opacity);
    }

    private void stroke(PathData data, String colour, double pixels, double opacity) {
        path(
                data,
                " fill=\"none\" stroke=\"" + escape(colour) + "\" stroke-width=\"" + PathData.number(pixels) + "\"",
                opacity);
    }

    private void path(PathData data, String paint, double opacity) {
        String fade = opacity < 1 ? " opacity=\"" + PathData.number(opacity) + "\"" : "";
        for (String part : data.parts()) {
            body.append("<path d=\"")
                    .append(part)
                    .append('"')
                    .append(paint)
                    .append(fade)
                    .append("/>\n");
        }
    }

    private static String textAt(double x, double y, String style, String text) {
        return "<text" + at(x, y) + style + ">" + escape(text) + "</text>\n";
    }

    private static String at(double x, double y) {
        return " x=\"" + PathData.number(x) + "\" y=\"" + PathData.number(y) + "\"";
    }

    private static String size(double width, double height) {
        return " width=\"" + PathData.number(width) + "\" height=\"" + PathData.number(height) + "\"";
    }

    /** Keeps a user's text text, and blanks what XML cannot hold. */
    private static String escape(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
