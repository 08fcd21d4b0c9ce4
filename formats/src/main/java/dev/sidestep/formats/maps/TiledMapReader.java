package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Reads a Tiled map, in XML or JSON, into the pixels of the editor's view of it. */
final class TiledMapReader {
    private static final String PROPERTIES = "tile properties";

    private final TiledElement map;
    private final SolidNames names;
    private final List<TiledLayer> layers;
    private final TiledProjection projection;
    private final TiledLibrary library;
    private final Solids solids;
    private final Set<String> properties = new TreeSet<>();
    private final List<String> warnings = new ArrayList<>();

    private TiledMapReader(TiledElement map, SolidNames names) {
        this.map = map;
        this.names = names;
        layers = TiledLayer.allOf(map, names);
        projection = projection(map, layers);
        library = new TiledLibrary(map);
        solids = new Solids(map.file());
    }

    static LoadedMap read(Path file, SolidNames names) {
        return new TiledMapReader(TiledElement.read(file, "map"), names).toMap();
    }

    private static TiledProjection projection(TiledElement map, List<TiledLayer> layers) {
        String orientation =
                map.choice("orientation", "orthogonal", "orthogonal", "isometric", "hexagonal", "staggered", "oblique");
        if (!orientation.equals("orthogonal") && !orientation.equals("isometric")) {
            throw BadInputException.in(
                    map.file(),
                    "the map is " + orientation + ", and only orthogonal and isometric maps can be" + " read; "
                            + SolidNames.describe(namesOf(layers)));
        }
        return new TiledProjection(
                orientation.equals("isometric"),
                (int) map.whole("tilewidth", 1, (long) Limits.MAGNITUDE),
                (int) map.whole("tileheight", 1, (long) Limits.MAGNITUDE),
                side(map, "height"));
    }

    private static int side(TiledElement map, String dimension) {
        return (int) map.whole(dimension, map.flag("infinite") ? 0 : 1, Limits.CELLS);
    }

    private static List<String> namesOf(List<TiledLayer> layers) {
        return layers.stream().map(TiledLayer::name).toList();
    }

    private LoadedMap toMap() {
        Envelope painted = new TiledCells(projection, library, names, solids).add(layers);
        for (TiledLayer layer : layers) {
            layer.element().children("object").forEach(object -> add(library.object(object), layer));
            if (layer.solid() && layer.element().kind().equals("imagelayer")) {
                warnings.add(map.file() + ": the layer " + Spelling.quote(layer.name())
                        + " is a picture, which is not read, so it blocks nothing");
            }
        }
        library.propertyNames().forEach(properties::add);
        names.requireKnown(map.file(), namesOf(layers), PROPERTIES, properties);
        if (solids.isEmpty()) {
            throw names.nothingSolid(map.file(), namesOf(layers), PROPERTIES, properties);
        }
        return solids.toMap(enclose(painted), Math.min(projection.tileWidth(), projection.tileHeight()), warnings);
    }

    private void add(TiledObject object, TiledLayer layer) {
        TiledTile tile = library.tile(object);
        if (tile != null) {
            Map<String, Boolean> own = object.properties(tile);
            properties.addAll(own.keySet());
            AffineTransformation placement =
                    object.placement(tile, projection).translate(layer.offsetX(), layer.offsetY());
            tile.solidParts(names, layer.solid(), names.hasTrue(own))
                    .forEach(part -> solids.add(part.transformed(placement)));
        } else if (layer.solid()) {
            Outline figure = object.figure(projection);
            if (figure != null) {
                solids.add(figure.translated(layer.offsetX(), layer.offsetY()));
            }
        }
    }

    /** Fills the corners that an isometric map leaves, and returns the bounds. */
    private Envelope enclose(Envelope painted) {
        boolean infinite = map.flag("infinite");
        Envelope cells = infinite && painted.getArea() > 0
                ? painted
                : new Envelope(0, Math.max(1, side(map, "width")), 0, Math.max(1, projection.rows()));
        Outline ground = Outline.rectangle(cells.getMinX(), cells.getMinY(), cells.getWidth(), cells.getHeight());
        Envelope bounds = solids.addAllBut(List.of(ground.transformed(projection.ofCells())));
        if (infinite && !projection.isometric()) {
            bounds.expandToInclude(solids.extent());
        }
        return bounds;
    }
}
