package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The names that make a part of an editor's level solid: the user's, or else the usual ones. Letter case is ignored. */
record SolidNames(List<String> given) {
    private static final List<String> USUAL_LAYERS = List.of("collision", "collisions", "walls", "obstacles");
    private static final List<String> USUAL_PROPERTIES = List.of("collides", "solid");
    private static final int LONGEST_LIST = 40;

    /** The form in which names are compared. */
    static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    static boolean isUsualLayer(String name) {
        return USUAL_LAYERS.contains(key(name));
    }

    boolean areUsual() {
        return given.isEmpty();
    }

    /** Whether the user gave this name. */
    boolean has(String name) {
        return given.stream().anyMatch(each -> key(each).equals(key(name)));
    }

    boolean hasLayer(String name) {
        return areUsual() ? isUsualLayer(name) : has(name);
    }

    /** Whether one of these properties is both named and true. */
    boolean hasTrue(Map<String, Boolean> properties) {
        return (areUsual() ? USUAL_PROPERTIES : given)
                .stream().anyMatch(name -> properties.getOrDefault(key(name), false));
    }

    /** Refuses a name that the file does not have, since a misspelt one would leave walls out unnoticed. */
    void requireKnown(Path file, List<String> layers, String otherKind, Collection<String> others) {
        for (String name : given) {
            SolidNames one = new SolidNames(List.of(name));
            if (layers.stream().noneMatch(one::has) && others.stream().noneMatch(one::has)) {
                throw BadInputException.in(
                        file,
                        "has nothing named " + Spelling.quote(name) + " to make solid; "
                                + choices(layers, otherKind, others));
            }
        }
    }

    BadInputException nothingSolid(Path file, List<String> layers, String otherKind, Collection<String> others) {
        String cause = areUsual()
                ? "; name what blocks with --solid, or with a scenario's world.solid; "
                : " in " + list(given) + "; ";
        return BadInputException.in(file, "has nothing solid" + cause + choices(layers, otherKind, others));
    }

    private static String choices(List<String> layers, String otherKind, Collection<String> others) {
        return describe(layers) + (others.isEmpty() ? "" : ", and its " + otherKind + " are " + list(others));
    }

    static String describe(List<String> layers) {
        return layers.isEmpty() ? "it has no layers" : "its layers are " + list(layers);
    }

    static String list(Collection<String> names) {
        List<String> distinct = names.stream().distinct().toList();
        return distinct.stream().limit(LONGEST_LIST).map(Spelling::quote).collect(Collectors.joining(", "))
                + (distinct.size() > LONGEST_LIST ? " and " + (distinct.size() - LONGEST_LIST) + " more" : "");
    }
}
