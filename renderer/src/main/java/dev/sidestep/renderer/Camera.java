package dev.sidestep.renderer;

import dev.sidestep.world.Bounds;
import java.util.DoubleSummaryStatistics;
import org.joml.Vector2d;

/**
 * Maps the world to pixels, which count from the viewport's top left corner. It looks straight down, but on a world with
 * floors it can be turned and tilted. The methods that take x or y alone are for one that is neither.
 */
public final class Camera {
    private static final double MARGIN_POINTS = 18;
    private static final double MOST_ZOOM_OUT = 8;
    private static final double MOST_ZOOM_IN = 4096;
    private static final double MOST_TILT = Math.toRadians(80);
    private static final double MOST_STRETCH = 20;

    private int width = 1;
    private int height = 1;
    private double pixelRatio = 1;
    private double centreX;
    private double centreY;
    private double centreZ;
    private double turn;
    private double tilt;
    private double stretch = 1;
    private double cosTurn = 1;
    private double sinTurn;
    private double cosTilt = 1;
    /** How far up the screen a unit of height goes, before scaling. */
    private double rise;

    private double scale = 1;
    private boolean yDown;
    /** The points that a fitted view shows, as x, y, z, and the box round them on the screen, before scaling. */
    private double[] homePoints = {-1, -1, 0, 1, 1, 0};

    private Bounds home = new Bounds(-1, -1, 1, 1);
    private boolean atHome = true;

    /** Shows all of {@code bounds}, and keeps doing so through resizes until the camera is moved. */
    public Camera fit(Bounds bounds) {
        return fit(new double[] {
            bounds.minX(),
            bounds.minY(),
            0,
            bounds.maxX(),
            bounds.minY(),
            0,
            bounds.maxX(),
            bounds.maxY(),
            0,
            bounds.minX(),
            bounds.maxY(),
            0
        });
    }

    /** The same for all of a world, whatever the heights of its floors. */
    public Camera fitWorld(Scenery scenery) {
        return scenery.levels().hasFloors() ? fit(Outlook.corners(scenery.levels())) : fit(scenery.bounds());
    }

    /** As {@link #fitWorld}, from an angle that suits it: straight down on a plane, and slantwise on floors, with storeys drawn apart. */
    public Camera survey(Scenery scenery) {
        boolean slants = scenery.levels().hasFloors();
        return setAngles(slants ? Outlook.TURN : 0, slants ? Outlook.TILT : 0)
                .setStretch(Outlook.stretch(scenery.levels()))
                .fitWorld(scenery);
    }

    private Camera fit(double[] points) {
        homePoints = points;
        atHome = true;
        return refit();
    }

    /**
     * Turns the camera counter-clockwise round the upright, and tilts it away from looking straight down, by 80 degrees at most.
     * Both are in radians.
     */
    public Camera setAngles(double newTurn, double newTilt) {
        if (!Double.isFinite(newTurn + newTilt)) {
            throw new IllegalArgumentException(
                    "the angles are " + newTurn + " and " + newTilt + "; they must be finite");
        }
        turn = Math.IEEEremainder(newTurn, 2 * Math.PI);
        tilt = Math.max(0, Math.min(MOST_TILT, newTilt));
        cosTurn = Math.cos(turn);
        sinTurn = Math.sin(turn);
        cosTilt = Math.cos(tilt);
        rise = stretch * Math.sin(tilt);
        return refit();
    }

    /** Draws heights so many times as large, from 1 to 20, so that one storey hides less of the next. */
    public Camera setStretch(double factor) {
        stretch = Math.max(1, Math.min(MOST_STRETCH, positive("the stretch", factor)));
        return setAngles(turn, tilt);
    }

    private Camera refit() {
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        DoubleSummaryStatistics up = new DoubleSummaryStatistics();
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (int at = 0; at < homePoints.length; at += 3) {
            across.accept(across(homePoints[at], homePoints[at + 1]));
            up.accept(up(homePoints[at], homePoints[at + 1], homePoints[at + 2]));
            heights.accept(homePoints[at + 2]);
        }
        home = new Bounds(across.getMin(), up.getMin(), across.getMax(), up.getMax());
        if (atHome) {
            centreX = 0;
            centreY = 0;
            centreZ = (heights.getMin() + heights.getMax()) / 2;
            shift((home.minX() + home.maxX()) / 2, (home.minY() + home.maxY()) / 2 - rise * centreZ);
            scale = homeScale();
        }
        return this;
    }

    /** Sets the viewport's size in pixels. {@link Renderer#draw} does this by itself. */
    public Camera resize(int pixelsWide, int pixelsHigh) {
        width = Math.max(1, pixelsWide);
        height = Math.max(1, pixelsHigh);
        scale = atHome ? homeScale() : scale;
        return this;
    }

    /** Sets the pixels to a point: 2 on a typical high-DPI screen. Line widths are in points. */
    public Camera setPixelRatio(double ratio) {
        pixelRatio = positive("the pixel ratio", ratio);
        return this;
    }

    /** Makes y grow down the screen, as on grid maps. */
    public Camera setYDown(boolean down) {
        yDown = down;
        return refit();
    }

    /** Puts this point of the world in the middle. */
    public void lookAt(double x, double y) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("cannot look at (" + x + ", " + y + "); it must be finite");
        }
        centreX = x;
        centreY = y;
        atHome = false;
    }

    /** The same for a point with a height. */
    public void lookAt(double x, double y, double z) {
        if (!Double.isFinite(z)) {
            throw new IllegalArgumentException("cannot look at the height " + z + "; it must be finite");
        }
        lookAt(x, y);
        centreZ = z;
    }

    /** Drags the world by this many pixels. */
    public void panBy(double pixelsRight, double pixelsDown) {
        Vector2d centre = pointAt(width / 2.0 - pixelsRight, height / 2.0 - pixelsDown, centreZ, new Vector2d());
        lookAt(centre.x, centre.y);
    }

    /** Magnifies by {@code factor}, keeping what is under that pixel in place. */
    public void zoomAt(double pixelX, double pixelY, double factor) {
        Vector2d kept = pointAt(pixelX, pixelY, centreZ, new Vector2d());
        double wanted = scale * positive("the zoom factor", factor);
        scale = Math.max(homeScale() / MOST_ZOOM_OUT, Math.min(homeScale() * MOST_ZOOM_IN, wanted));
        panBy(pixelX - pixelX(kept.x, kept.y), pixelY - pixelY(kept.x, kept.y, centreZ));
    }

    public double worldX(double pixelX) {
        return centreX + (pixelX - width / 2.0) / scale;
    }

    public double worldY(double pixelY) {
        return centreY + (pixelY - height / 2.0) / scaleY();
    }

    public double pixelX(double worldX) {
        return (worldX - centreX) * scale + width / 2.0;
    }

    public double pixelY(double worldY) {
        return (worldY - centreY) * scaleY() + height / 2.0;
    }

    public double pixelX(double worldX, double worldY) {
        return width / 2.0 + scale * across(worldX - centreX, worldY - centreY);
    }

    public double pixelY(double worldX, double worldY, double worldZ) {
        return height / 2.0 - scale * up(worldX - centreX, worldY - centreY, worldZ - centreZ);
    }

    /** Stores the x and y of the point at this height that a pixel shows, and returns {@code result}. */
    public Vector2d pointAt(double pixelX, double pixelY, double worldZ, Vector2d result) {
        return onGround(
                        (pixelX - width / 2.0) / scale,
                        (height / 2.0 - pixelY) / scale - rise * (worldZ - centreZ),
                        result)
                .add(centreX, centreY);
    }

    /** Whether a point, grown by {@code margin} world units, is in view. */
    public boolean sees(double x, double y, double z, double margin) {
        return Math.abs(across(x - centreX, y - centreY)) <= width / (2 * scale) + margin
                && Math.abs(up(x - centreX, y - centreY, z - centreZ)) <= height / (2 * scale) + margin;
    }

    /** Whether any of the segment's box, grown by {@code margin} world units, is in view. Turned or tilted, it may be at any height. */
    public boolean sees(double ax, double ay, double bx, double by, double margin) {
        if (turn != 0 || tilt != 0) {
            return true;
        }
        double reachX = width / (2 * scale) + margin;
        double reachY = height / (2 * scale) + margin;
        return (ax >= centreX - reachX || bx >= centreX - reachX)
                && (ax <= centreX + reachX || bx <= centreX + reachX)
                && (ay >= centreY - reachY || by >= centreY - reachY)
                && (ay <= centreY + reachY || by <= centreY + reachY);
    }

    /** Pixels to a world unit. */
    public double scale() {
        return scale;
    }

    /** The length in the world of one point on the screen. */
    public double point() {
        return pixelRatio / scale;
    }

    public double pixelRatio() {
        return pixelRatio;
    }

    public double turn() {
        return turn;
    }

    public double tilt() {
        return tilt;
    }

    public double stretch() {
        return stretch;
    }

    public boolean isYDown() {
        return yDown;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixels, right and down, that a unit of x, of y and of z each makes. */
    float[] axes() {
        return new float[] {
            (float) (scale * across(1, 0)),
            (float) (-scale * up(1, 0, 0)),
            (float) (scale * across(0, 1)),
            (float) (-scale * up(0, 1, 0)),
            0,
            (float) (-scale * rise)
        };
    }

    /** Grows toward the viewer. */
    double nearness(double x, double y, double z) {
        return stretch * cosTilt * (z - centreZ) - up(x - centreX, y - centreY, 0) / cosTilt * rise / stretch;
    }

    private double across(double x, double y) {
        return cosTurn * x + sinTurn * (yDown ? -y : y);
    }

    private double up(double x, double y, double z) {
        return cosTilt * (cosTurn * (yDown ? -y : y) - sinTurn * x) + rise * z;
    }

    /** The level move that goes so far across and up the screen. */
    private Vector2d onGround(double across, double up, Vector2d result) {
        double away = up / cosTilt;
        return result.set(cosTurn * across - sinTurn * away, (sinTurn * across + cosTurn * away) * (yDown ? -1 : 1));
    }

    private void shift(double across, double up) {
        Vector2d move = onGround(across, up, new Vector2d());
        centreX += move.x;
        centreY += move.y;
    }

    private double scaleY() {
        return yDown ? scale : -scale;
    }

    private double homeScale() {
        double margins = Math.min(2 * MARGIN_POINTS * pixelRatio, Math.min(width, height) / 8.0);
        return Math.min((width - margins) / home.width(), (height - margins) / home.height());
    }

    private static double positive(String name, double value) {
        if (!(value > 0) || Double.isInfinite(value)) {
            throw new IllegalArgumentException(name + " is " + value + "; it must be finite and above 0");
        }
        return value;
    }
}
