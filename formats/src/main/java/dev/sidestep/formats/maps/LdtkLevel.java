package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.document.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * A level as its project lists it.
 *
 * @param world the project itself, unless it has several worlds
 */
record LdtkLevel(Node world, Node entry) {
    /**
     * The levels that make the map: the one with this name, or the first, and all that lie on a plane with it. A world's
     * name stands for its first level.
     */
    static List<LdtkLevel> choose(Path file, Node project, @Nullable String name, List<String> warnings) {
        List<LdtkLevel> all = new ArrayList<>();
        for (Node world : project.items("worlds").isEmpty() ? List.of(project) : project.items("worlds")) {
            world.items("levels").forEach(entry -> all.add(new LdtkLevel(world, entry)));
        }
        if (all.isEmpty()) {
            throw BadInputException.in(file, "has no levels");
        }
        LdtkLevel chosen = name == null ? all.get(0) : named(file, all, name);
        if (!chosen.isOnPlane()) {
            return List.of(chosen);
        }
        List<LdtkLevel> plane = all.stream().filter(chosen::sharesPlaneWith).toList();
        if (name == null && plane.size() < all.size()) {
            List<LdtkLevel> others =
                    all.stream().filter(level -> !chosen.sharesPlaneWith(level)).toList();
            warnings.add(file + ": levels of other worlds or depths are left out, and --level chooses them: "
                    + SolidNames.list(namesOf(others)));
        }
        return plane;
    }

    private static LdtkLevel named(Path file, List<LdtkLevel> all, String name) {
        return all.stream()
                .filter(level -> level.name().equalsIgnoreCase(name)
                        || level.fullName().equalsIgnoreCase(name)
                        || level.worldName().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> BadInputException.in(
                        file,
                        "has no level " + Spelling.quote(name) + "; its levels are " + SolidNames.list(namesOf(all))));
    }

    private static List<String> namesOf(List<LdtkLevel> levels) {
        return levels.stream().map(LdtkLevel::fullName).toList();
    }

    private String name() {
        return entry.get("identifier").text();
    }

    private String worldName() {
        return world.text("identifier", "");
    }

    private String fullName() {
        return worldName().isEmpty() ? name() : worldName() + "/" + name();
    }

    private boolean isOnPlane() {
        return world.has("worldLayout")
                && !world.get("worldLayout")
                        .choice("Free", "GridVania", "LinearHorizontal", "LinearVertical")
                        .startsWith("Linear");
    }

    /** Depths are storeys, which lie over each other. */
    private boolean sharesPlaneWith(LdtkLevel other) {
        return worldName().equals(other.worldName())
                && entry.number("worldDepth", 0) == other.entry.number("worldDepth", 0);
    }

    Envelope place() {
        double x = isOnPlane() ? entry.get("worldX").number() : 0;
        double y = isOnPlane() ? entry.get("worldY").number() : 0;
        return new Envelope(x, x + size("pxWid"), y, y + size("pxHei"));
    }

    private int size(String key) {
        return entry.get(key).integer(1, (int) Limits.MAGNITUDE);
    }

    /** From its own file, if the project saves levels separately. */
    List<Node> layers(Path project) {
        Node path = entry.find("externalRelPath");
        Node level = path == null || entry.has("layerInstances")
                ? entry
                : Node.read(LinkedFiles.find(project, path.text(), path::error));
        return level.get("layerInstances").items();
    }
}
