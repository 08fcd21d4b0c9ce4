package dev.sidestep.formats.maps;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tilesets and templates that one map uses, each read once. */
final class TiledLibrary {
    private final Map<Path, TiledTileset> tilesetFiles = new HashMap<>();
    private final Map<Path, TiledElement> templates = new HashMap<>();
    private final NavigableMap<Integer, TiledTileset> byFirstGid = new TreeMap<>();

    TiledLibrary(TiledElement map) {
        for (TiledElement entry : map.children("tileset")) {
            byFirstGid.put(firstGid(entry), tileset(entry));
        }
    }

    private static int firstGid(TiledElement entry) {
        return (int) entry.whole("firstgid", 1, Integer.MAX_VALUE);
    }

    private TiledTileset tileset(TiledElement entry) {
        return entry.has("source")
                ? tilesetFiles.computeIfAbsent(
                        linked(entry, "source"), file -> new TiledTileset(TiledElement.read(file, "tileset"), this))
                : new TiledTileset(entry, this);
    }

    private static Path linked(TiledElement element, String key) {
        return LinkedFiles.find(element.file(), element.text(key, ""), element::error);
    }

    /** The tile that a gid of the map stands for; {@code user} is blamed if there is none. */
    TiledTile tile(int gid, TiledElement user) {
        int number = TiledTile.withoutFlags(gid);
        Map.Entry<Integer, TiledTileset> owner = byFirstGid.floorEntry(number);
        if (owner == null) {
            throw user.error("uses tile " + number + ", which is in no tileset");
        }
        return owner.getValue().tile(number - owner.getKey());
    }

    /** The tile that an object shows, or null if it is a mere shape. */
    @Nullable
    TiledTile tile(TiledObject object) {
        TiledElement template = object.template();
        if (object.gid() == 0) {
            return null;
        }
        if (template == null || object.element().has("gid")) {
            return tile(object.gid(), object.element());
        }
        // A template numbers its tile by its own tileset, not by the map's.
        TiledElement entry = template.child("tileset");
        int id = entry == null ? -1 : TiledTile.withoutFlags(object.gid()) - firstGid(entry);
        if (entry == null || id < 0) {
            throw template.error("uses a tile that is in no tileset");
        }
        return tileset(entry).tile(id);
    }

    TiledObject object(TiledElement element) {
        if (!element.has("template")) {
            return new TiledObject(element, element, null);
        }
        TiledElement template =
                templates.computeIfAbsent(linked(element, "template"), file -> TiledElement.read(file, "template"));
        TiledElement base = template.child("object");
        if (base == null) {
            throw template.error("has no object");
        }
        return new TiledObject(element, base, template);
    }

    /** Those of every tile of the tilesets read so far. */
    Stream<String> propertyNames() {
        return Stream.concat(byFirstGid.values().stream(), tilesetFiles.values().stream())
                .flatMap(TiledTileset::propertyNames);
    }
}
