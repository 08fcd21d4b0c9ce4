package dev.sidestep.renderer;

import dev.sidestep.world.Bounds;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Maps the world to pixels. Pixels count from the viewport's top left corner. */
public final class Camera {
    private static final double MARGIN_POINTS = 18;
    private static final double MOST_ZOOM_OUT = 8;
    private static final double MOST_ZOOM_IN = 4096;

    private final Matrix3x2d toPixels = new Matrix3x2d();
    private int width = 1;
    private int height = 1;
    private double pixelRatio = 1;
    private double centreX;
    private double centreY;
    private double scale = 1;
    private boolean yDown;
    private Bounds home = new Bounds(-1, -1, 1, 1);
    private boolean atHome = true;

    /** Shows all of {@code bounds}, and keeps doing so through resizes until the camera is moved. */
    public Camera fit(Bounds bounds) {
        home = bounds;
        atHome = true;
        centreX = (bounds.minX() + bounds.maxX()) / 2;
        centreY = (bounds.minY() + bounds.maxY()) / 2;
        scale = homeScale();
        return this;
    }

    /** Sets the viewport's size in pixels. {@link Renderer#draw} does this by itself. */
    public Camera resize(int pixelsWide, int pixelsHigh) {
        width = Math.max(1, pixelsWide);
        height = Math.max(1, pixelsHigh);
        return atHome ? fit(home) : this;
    }

    /** Sets the pixels to a point: 2 on a typical high-DPI screen. Line widths are in points. */
    public Camera setPixelRatio(double ratio) {
        pixelRatio = positive("the pixel ratio", ratio);
        return this;
    }

    /** Makes y grow down the screen, as on grid maps. */
    public Camera setYDown(boolean down) {
        yDown = down;
        return this;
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

    /** Drags the world by this many pixels. */
    public void panBy(double pixelsRight, double pixelsDown) {
        lookAt(centreX - pixelsRight / scale, centreY - pixelsDown / scaleY());
    }

    /** Magnifies by {@code factor}, keeping what is under that pixel in place. */
    public void zoomAt(double pixelX, double pixelY, double factor) {
        double x = worldX(pixelX);
        double y = worldY(pixelY);
        double wanted = scale * positive("the zoom factor", factor);
        scale = Math.max(homeScale() / MOST_ZOOM_OUT, Math.min(homeScale() * MOST_ZOOM_IN, wanted));
        panBy(pixelX - pixelX(x), pixelY - pixelY(y));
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

    /** Whether any of the segment's box, grown by {@code margin} world units, is in view. */
    public boolean sees(double ax, double ay, double bx, double by, double margin) {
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

    public boolean isYDown() {
        return yDown;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Takes coordinates relative to an origin to pixels. Floats stay exact far from zero this way. */
    Matrix3x2dc toPixels(double originX, double originY) {
        return toPixels.translation(pixelX(originX), pixelY(originY)).scale(scale, scaleY());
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
