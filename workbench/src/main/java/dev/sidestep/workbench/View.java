package dev.sidestep.workbench;

import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Scene;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a window or a picture starts out.
 *
 * @param layers what to show besides the world and the agents; null leaves it to the scenario
 * @param width in points; 0 is the default for the kind of picture, and so is the height
 */
public record View(@Nullable Set<Layer> layers, int width, int height, boolean panels, boolean paused, Look look) {
    public static final View DEFAULT = new View(null, 0, 0, true, false);

    private static final int MOST_AGENTS_WITH_TRAILS = 300;

    public View(@Nullable Set<Layer> layers, int width, int height, boolean panels, boolean paused) {
        this(layers, width, height, panels, paused, Look.USUAL);
    }

    /** Switches a scene's layers to these, or else to the ones that its scenario names, or else to the usual ones. */
    public void applyTo(Scene scene, List<String> scenarioLayers) {
        Set<Layer> shown = EnumSet.of(Layer.WORLD, Layer.AGENTS);
        if (layers != null) {
            shown.addAll(layers);
        } else {
            shown.add(Layer.GOALS);
            if (scene.history().last().size() <= MOST_AGENTS_WITH_TRAILS) {
                shown.add(Layer.TRAILS);
            }
            // A file from a later version may name layers that this one lacks.
            Arrays.stream(Layer.values())
                    .filter(layer -> scenarioLayers.contains(layer.key()))
                    .forEach(shown::add);
        }
        scene.layers().clear();
        scene.layers().addAll(shown);
    }

    int widthOr(int usual) {
        return width > 0 ? width : usual;
    }

    int heightOr(int usual) {
        return height > 0 ? height : usual;
    }
}
