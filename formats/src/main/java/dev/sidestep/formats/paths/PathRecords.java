package dev.sidestep.formats.paths;

import dev.sidestep.formats.document.Json;
import dev.sidestep.path.Path;
import dev.sidestep.world.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** One line of a paths file, ready for {@link Json}. */
public final class PathRecords {
    private PathRecords() {}

    /** Leg {@code i} runs from point {@code i} to the next; the legs that are links are listed under "links". */
    public static Map<String, Object> of(int query, Path path) {
        return of(query, path, false);
    }

    /** The same; with heights, which a world with floors needs, each point is [x, y, z]. */
    public static Map<String, Object> of(int query, Path path, boolean hasHeights) {
        Map<String, Object> record = Json.object("query", query);
        record.put("status", path.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        record.put("length", path.length());
        record.put("cost", path.cost());
        record.put(
                "path",
                hasHeights
                        ? IntStream.range(0, path.size())
                                .mapToObj(point -> new double[] {path.x(point), path.y(point), path.z(point)})
                                .toList()
                        : Json.points(path.points()));
        List<Map<String, Object>> links = new ArrayList<>();
        for (int leg = 0; leg < path.size() - 1; leg++) {
            Link link = path.link(leg);
            if (link != null) {
                links.add(Json.object("leg", leg, "link", link.id()));
            }
        }
        if (!links.isEmpty()) {
            record.put("links", links);
        }
        return record;
    }
}
