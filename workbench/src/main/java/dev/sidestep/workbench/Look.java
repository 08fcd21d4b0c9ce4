package dev.sidestep.workbench;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Spelling;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Levels;
import dev.sidestep.renderer.Scene;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a window or a picture looks at first, besides its layers.
 *
 * @param floor the name or number of the one to show; null for all
 * @param angles the turn and the tilt in degrees, and perhaps the stretch; none for what suits the world
 * @param reachRadius for the reach layer; 0 for the first agent's
 * @param warnings what a window says when it opens
 */
public record Look(@Nullable String floor, List<Double> angles, double reachRadius, List<String> warnings) {
    public static final Look USUAL = new Look(null, List.of(), 0, List.of());
    private static final int MOST_NAMES_LISTED = 12;

    /** @throws BadInputException if the world has no such floor */
    public void applyTo(Scene scene, Camera camera) {
        scene.setFloor(floor == null ? Scene.ALL_FLOORS : number(floor, scene.levels()));
        camera.survey(scene.history().last().scenery());
        if (!angles.isEmpty() && scene.levels().hasFloors()) {
            camera.setAngles(Math.toRadians(angles.get(0)), Math.toRadians(angles.get(1)));
            camera.setStretch(angles.size() > 2 ? angles.get(2) : camera.stretch());
        }
    }

    public double reachRadiusOr(double usual) {
        return reachRadius > 0 ? reachRadius : usual;
    }

    private static int number(String name, Levels levels) {
        return IntStream.concat(
                        IntStream.range(0, levels.count())
                                .filter(floor -> levels.name(floor).equals(name)),
                        IntStream.range(0, levels.count())
                                .filter(floor -> Integer.toString(floor).equals(name)))
                .findFirst()
                .orElseThrow(() -> new BadInputException("--floor is " + Spelling.quote(name) + ", but "
                        + (levels.hasFloors()
                                ? "the floors are 0 to " + (levels.count() - 1) + ": " + names(levels)
                                : "this world has no floors")));
    }

    private static String names(Levels levels) {
        return IntStream.range(0, levels.count())
                .limit(MOST_NAMES_LISTED)
                .mapToObj(levels::name)
                .collect(Collectors.joining(", ", "", levels.count() > MOST_NAMES_LISTED ? " and so on" : ""));
    }
}
