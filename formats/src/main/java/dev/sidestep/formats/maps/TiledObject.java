package dev.sidestep.formats.maps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * An object on a layer, or one of a tile's collision shapes.
 *
 * @param base gives what the element leaves out: its template's object, or else the element itself
 */
record TiledObject(TiledElement element, TiledElement base, @Nullable TiledElement template) {
    private static final List<String> FORMS = List.of("polygon", "polyline", "ellipse", "capsule", "point", "text");

    int gid() {
        TiledElement owner = element.has("gid") ? element : base;
        return owner.has("gid") ? (int) owner.whole("gid", 0, TiledElement.LARGEST_GID) : 0;
    }

    /** Its own win over its template's, and those over its tile's. */
    Map<String, Boolean> properties(TiledTile tile) {
        Map<String, Boolean> properties = new HashMap<>(tile.properties());
        properties.putAll(base.properties());
        properties.putAll(element.properties());
        return properties;
    }

    /** Where the editor draws an object that is not a tile; null for a point. */
    @Nullable
    Outline figure(TiledProjection projection) {
        TiledElement drawn = FORMS.stream().anyMatch(element::has) ? element : base;
        String form = FORMS.stream().filter(drawn::has).findFirst().orElse("rectangle");
        double width = size("width");
        double height = size("height");
        Outline figure =
                switch (form) {
                    case "polygon" -> new Outline(Outline.Kind.POLYGON, drawn.points(form));
                    case "polyline" -> new Outline(Outline.Kind.POLYLINE, drawn.points(form));
                    case "ellipse" -> Outline.ellipse(width, height);
                    case "capsule" -> Outline.capsule(width, height);
                    default -> Outline.rectangle(0, 0, width, height);
                };
        boolean hasCorners = form.equals("polygon") || form.equals("polyline");
        if (form.equals("point") || (!hasCorners && width == 0 && height == 0)) {
            return null;
        }
        // Text stays upright in an isometric map, as tiles do.
        AffineTransformation slant = form.equals("text") ? new AffineTransformation() : projection.slant();
        return figure.transformed(slant.compose(placement(projection)));
    }

    /** From the pixels of its tile's picture to where the editor draws them. */
    AffineTransformation placement(TiledTile tile, TiledProjection projection) {
        double width = size("width") == 0 ? tile.width() : size("width");
        double height = size("height") == 0 ? tile.height() : size("height");
        double[] anchor = tile.tileset().anchor(projection.isometric());
        return tile.drawnIn(width, height, gid())
                .translate(-anchor[0] * width, (1 - anchor[1]) * height)
                .compose(placement(projection));
    }

    /** Turns it clockwise about its position, on the screen, and moves it there. */
    private AffineTransformation placement(TiledProjection projection) {
        double degrees = element.number("rotation", base.number("rotation", 0));
        double sin = StrictMath.sin(StrictMath.toRadians(degrees));
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        boolean square = degrees % 90 == 0;
        Coordinate position = projection.place(element.number("x", 0), element.number("y", 0));
        return AffineTransformation.rotationInstance(square ? Math.rint(sin) : sin, square ? Math.rint(cos) : cos)
                .translate(position.x, position.y);
    }

    private double size(String dimension) {
        double own = element.number(dimension, 0);
        return own == 0 ? base.number(dimension, 0) : own;
    }
}
