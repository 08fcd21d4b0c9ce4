package dev.sidestep.formats.maps;

import dev.sidestep.formats.document.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoublePredicate;

/** Reads a ROS occupancy map: a YAML file and the picture that it names. Only free pixels are walkable. */
final class RosMapReader {
    private static final int UNEXPLORED_GREY = 205;

    private RosMapReader() {}

    static LoadedMap read(Path file) {
        Node yaml = Node.read(file);
        Path image = image(file, yaml.get("image"));
        double resolution = yaml.get("resolution").positive();
        double[] origin = yaml.get("origin").numbers(3);
        List<String> warnings = new ArrayList<>();
        Occupancy pixels = isRaw(yaml)
                ? Occupancy.read(image, grey -> Math.round(grey) == 0, "grey 0, which is what mode raw takes as free")
                : readByThreshold(file, yaml, image, warnings);
        if (origin[2] == 0) {
            return LoadedMap.of(pixels.toGrid(origin[0], origin[1], resolution), false, warnings);
        }
        warnings.add(file + ": the map is turned by its origin's yaw of " + origin[2]
                + " rad, which Nav2's costmap ignores");
        return new TurnedPicture(pixels, origin, resolution).toMap(warnings);
    }

    private static Occupancy readByThreshold(Path file, Node yaml, Path image, List<String> warnings) {
        boolean negate = isNegated(yaml);
        double occupied = threshold(yaml.get("occupied_thresh"));
        double free = threshold(yaml.get("free_thresh"));
        if (free > occupied) {
            throw yaml.get("free_thresh").error("is " + free + "; it must not be above occupied_thresh, " + occupied);
        }
        boolean[] unexploredIsFree = {false};
        DoublePredicate isFree = grey -> {
            double occupancy = negate ? grey / 255 : 1 - grey / 255;
            boolean walkable = occupancy <= free && occupancy < occupied;
            unexploredIsFree[0] |= walkable && !negate && grey == UNEXPLORED_GREY;
            return walkable;
        };
        Occupancy pixels = Occupancy.read(image, isFree, "an occupancy within free_thresh, " + free);
        if (unexploredIsFree[0]) {
            warnings.add(file + ": free_thresh " + free + " makes grey 205 walkable, which usually marks unexplored"
                    + " space; 0.196 would block it");
        }
        return pixels;
    }

    private static Path image(Path file, Node name) {
        Path image = file.resolveSibling(name.text());
        if (Files.exists(image)) {
            return image;
        }
        Path fromWindows = file.resolveSibling(name.text().replace('\\', '/'));
        if (Files.exists(fromWindows)) {
            return fromWindows;
        }
        throw name.error("names " + image + ", which does not exist");
    }

    private static boolean isRaw(Node yaml) {
        String mode = yaml.text("mode", "trinary").toLowerCase(Locale.ROOT);
        if (!List.of("trinary", "scale", "raw").contains(mode)) {
            throw yaml.get("mode").error("is \"" + mode + "\"; it must be trinary, scale or raw");
        }
        return mode.equals("raw");
    }

    private static boolean isNegated(Node yaml) {
        Node negate = yaml.find("negate");
        if (negate == null) {
            return false;
        }
        boolean numeric = negate.isNumber() || (negate.isText() && negate.text().matches("\\d+"));
        return numeric ? negate.integer(0, 1) == 1 : negate.bool();
    }

    private static double threshold(Node node) {
        double value = node.nonNegative();
        if (value > 1) {
            throw node.error("is " + value + "; it must be from 0 to 1");
        }
        return value;
    }
}
