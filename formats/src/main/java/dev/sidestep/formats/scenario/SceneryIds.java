package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ids of obstacles, areas and links, as of the last event that has been read. */
final class SceneryIds {
    enum Kind {
        OBSTACLE,
        AREA,
        LINK
    }

    final Set<String> present = new LinkedHashSet<>();
    private final Map<String, Kind> kinds = new LinkedHashMap<>();

    SceneryIds(WorldSpec world) {
        world.obstacles().forEach(obstacle -> note(obstacle.id(), Kind.OBSTACLE));
        world.areas().forEach(area -> note(area.id(), Kind.AREA));
        world.links().forEach(link -> note(link.id(), Kind.LINK));
    }

    boolean isArea(String id) {
        return kinds.get(id) == Kind.AREA;
    }

    String obstacle(Node reference) {
        String id = existing(reference, Kind.values());
        if (kinds.get(id) != Kind.OBSTACLE) {
            throw reference.mustBe("the id of an obstacle, not of an area or a link");
        }
        return id;
    }

    String existing(Node reference, Kind... allowed) {
        String id = Values.id(reference);
        Kind kind = kinds.get(id);
        String is = "is " + Spelling.quote(id);
        if (kind == null) {
            throw reference.error(is + ", but nothing has that id at that time" + Spelling.hint(id, present));
        }
        if (!present.contains(id)) {
            throw reference.error(is + ", which an earlier event has removed");
        }
        if (!List.of(allowed).contains(kind)) {
            throw reference.error(is + ", and this event does not apply to that " + Values.word(kind));
        }
        return id;
    }

    void note(@Nullable String id, Kind kind) {
        if (id != null) {
            kinds.put(id, kind);
            present.add(id);
        }
    }
}
