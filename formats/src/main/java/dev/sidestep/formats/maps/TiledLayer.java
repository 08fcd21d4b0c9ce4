package dev.sidestep.formats.maps;

import java.util.ArrayList;
import java.util.List;

/**
 * A layer, with what its groups hand down to it. Hidden layers count, as collision layers are usually hidden.
 *
 * @param solid whether its name, or that of a group round it, makes all of it solid
 * @param chunks none but for a tile layer
 */
record TiledLayer(TiledElement element, double offsetX, double offsetY, boolean solid, List<TiledChunk> chunks) {
    /** Every layer of the map, each group before its members. */
    static List<TiledLayer> allOf(TiledElement map, SolidNames names) {
        List<TiledLayer> layers = new ArrayList<>();
        new TiledLayer(map, 0, 0, false, List.of()).addMembers(layers, names, map.flag("infinite"));
        return layers;
    }

    private void addMembers(List<TiledLayer> layers, SolidNames names, boolean infinite) {
        for (TiledElement member : element.layers()) {
            TiledLayer layer = new TiledLayer(
                    member,
                    offsetX + member.number("offsetx", 0),
                    offsetY + member.number("offsety", 0),
                    solid || names.hasLayer(member.text("name", "")),
                    member.kind().equals("layer") ? TiledChunk.of(member, infinite) : List.of());
            layers.add(layer);
            if (member.kind().equals("group")) {
                layer.addMembers(layers, names, infinite);
            }
        }
    }

    String name() {
        return element.text("name", "");
    }
}
