package dev.sidestep.formats.maps;

import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.document.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Reads an LDtk project: one level of it, or all that lie on one plane. */
final class LdtkReader {
    private final LdtkRules rules;
    private final Solids solids;

    /** That of the finest solid layer. */
    private int tileSize = Integer.MAX_VALUE;

    private LdtkReader(LdtkRules rules, Solids solids) {
        this.rules = rules;
        this.solids = solids;
    }

    static LoadedMap read(Path file, @Nullable String levelName, SolidNames names) {
        Node project = Node.read(file);
        if (project.has("layerInstances")) {
            throw project.error("is one level of an LDtk project; open the project's .ldtk file, with --level");
        }
        LdtkRules rules = new LdtkRules(file, project.get("defs").items("layers"), names);
        Solids solids = new Solids(file);
        LdtkReader reader = new LdtkReader(rules, solids);
        List<String> warnings = new ArrayList<>();
        List<Outline> ground = new ArrayList<>();
        for (LdtkLevel level : LdtkLevel.choose(file, project, levelName, warnings)) {
            Envelope place = level.place();
            ground.add(outline(place));
            level.layers(file).forEach(layer -> reader.add(layer, place));
        }
        if (solids.isEmpty()) {
            throw rules.nothingSolid();
        }
        return solids.toMap(solids.addAllBut(ground), reader.tileSize, warnings);
    }

    private void add(Node layer, Envelope level) {
        String name = layer.get("__identifier").text();
        boolean whole = rules.isSolid(name);
        Set<Integer> values = rules.solidValues(name);
        if (!whole && values.isEmpty()) {
            return;
        }
        int size = layer.get("__gridSize").integer(1, (int) Limits.MAGNITUDE);
        tileSize = Math.min(tileSize, size);
        Frame frame = new Frame(
                level,
                level.getMinX() + layer.number("__pxTotalOffsetX", 0),
                level.getMinY() + layer.number("__pxTotalOffsetY", 0),
                size);
        switch (layer.get("__type").choice("IntGrid", "Entities", "Tiles", "AutoLayer")) {
            case "IntGrid" -> addCells(layer, frame, value -> whole ? value != 0 : values.contains(value));
            case "Entities" -> layer.items("entityInstances").forEach(entity -> addEntity(entity, frame));
            case "Tiles" -> addTiles(layer.items("gridTiles"), frame);
            default -> addTiles(layer.items("autoLayerTiles"), frame);
        }
    }

    /** Where a layer starts, and the level that holds it. */
    private record Frame(Envelope level, double x, double y, double cellSize) {
        Envelope box(double left, double top, double width, double height) {
            return new Envelope(x + left, x + left + width, y + top, y + top + height);
        }

        Envelope cells(int column, int row, int columns, int rows) {
            return box(column * cellSize, row * cellSize, columns * cellSize, rows * cellSize);
        }
    }

    private void addCells(Node layer, Frame frame, IntPredicate isSolid) {
        int columns = layer.get("__cWid").integer(1, (int) Limits.CELLS);
        int rows = layer.get("__cHei").integer(1, (int) Limits.CELLS);
        SolidCells cells = solids.newCells(columns, rows);
        if (!layer.has("intGridCsv")) {
            throw layer.error("has no intGridCsv; save the project with LDtk 0.8 or later");
        }
        List<Node> values = layer.items("intGridCsv");
        if (values.size() != columns * rows) {
            throw layer.get("intGridCsv")
                    .error("must have " + columns + " x " + rows + " cells, but has " + Numbers.grouped(values.size()));
        }
        for (int cell = 0; cell < values.size(); cell++) {
            if (isSolid.test(values.get(cell).integer(0, Integer.MAX_VALUE))) {
                cells.set(cell % columns, cell / columns);
            }
        }
        if (!cells.isEmpty() && frame.level().covers(frame.cells(0, 0, columns, rows))) {
            solids.add(cells.toGrid(frame.x(), frame.y(), frame.cellSize()));
        } else {
            cells.forEachBlock(block ->
                    addWithinLevel(frame.cells(block.column(), block.row(), block.columns(), block.rows()), frame));
        }
    }

    private void addTiles(List<Node> tiles, Frame frame) {
        tiles.stream()
                .map(tile -> tile.get("px").point())
                .map(corner -> frame.box(corner[0], corner[1], frame.cellSize(), frame.cellSize()))
                .distinct()
                .forEach(box -> addWithinLevel(box, frame));
    }

    private void addEntity(Node entity, Frame frame) {
        double[] at = entity.get("px").point();
        double[] pivot = entity.get("__pivot").point();
        double width = entity.get("width").nonNegative();
        double height = entity.get("height").nonNegative();
        addWithinLevel(frame.box(at[0] - pivot[0] * width, at[1] - pivot[1] * height, width, height), frame);
    }

    /** What hangs over a level's edge must not block its neighbour. */
    private void addWithinLevel(Envelope box, Frame frame) {
        Envelope within = box.intersection(frame.level());
        if (within.getArea() > 0) {
            solids.add(outline(within));
        }
    }

    private static Outline outline(Envelope box) {
        return Outline.rectangle(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }
}
