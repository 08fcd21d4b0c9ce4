package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.renderer.Layer;
import dev.sidestep.workbench.Capture;
import dev.sidestep.workbench.Look;
import dev.sidestep.workbench.Recording;
import dev.sidestep.workbench.View;
import dev.sidestep.workbench.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the window and of pictures drawn by OpenGL. */
final class ViewOptions {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[xX](\\d{1,5})");
    private static final int SMALLEST = 64;
    private static final int LARGEST = 8192;

    @Option(
            names = "--screenshot",
            paramLabel = "F.png",
            description = "Draw the last frame, with OpenGL; needs no display.")
    private @Nullable Path screenshot;

    @Option(
            names = "--record",
            paramLabel = "F.gif",
            description = "Draw the whole run, with OpenGL; needs no display.")
    private @Nullable Path gif;

    @Option(
            names = "--layers",
            paramLabel = "A,B",
            description =
                    "What to show besides world and agents: goals, trails, paths, roadmap, search, raw-path, rooms, passages, senses, density, reach, traffic, joint-plans, trees, reasons.")
    private @Nullable String layers;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The window's or picture's size (1280x720; a GIF's 800x450).")
    private @Nullable String size;

    @Option(names = "--floor", paramLabel = "NAME", description = "Show one floor, by its name or number (all).")
    private @Nullable String floor;

    @Option(
            names = "--view",
            paramLabel = "TURN,TILT[,STRETCH]",
            description = "With floors: the camera's angles in degrees, and how many times as tall heights are drawn.")
    private @Nullable String angles;

    @Option(names = "--reach", paramLabel = "R", description = "The radius for the reach layer (the first agent's).")
    private @Nullable Double reach;

    @Option(names = "--no-panels", description = "A window with the scene alone, worked by keys and mouse.")
    private boolean noPanels;

    @Option(names = "--paused", description = "Open the window paused.")
    private boolean paused;

    private @Nullable Capture capture;
    private final List<String> warnings = new ArrayList<>();

    /** Has the window show this when it opens. */
    void warn(String text) {
        warnings.add(text);
    }

    /** Starts recording, if a picture was asked for. What would fail at the end fails now. */
    void attachTo(Simulation run) {
        if (checkPictures()) {
            capture = Capture.of(run, view(), gif != null);
        }
    }

    void attachTo(Recording recording) {
        if (checkPictures()) {
            capture = recording.capture(view());
        }
    }

    /** Whether a window should open. Says so if one was wanted and there is no display. */
    static boolean opensWindow(boolean headless) {
        if (!headless && !Workbench.hasDisplay()) {
            System.err.println("There is no display, so this runs headless.");
            return false;
        }
        return !headless;
    }

    /** Runs the window until it closes, and returns what it adds to the report. */
    Map<String, Object> show(Simulation run, @Nullable Long steps) {
        return Map.of(
                "frameMs",
                Workbench.run(run, view(), steps == null ? -1 : steps).millis());
    }

    void writePictures() {
        if (capture != null && screenshot != null) {
            capture.writePng(screenshot);
        }
        if (capture != null && gif != null) {
            capture.writeGif(gif);
        }
    }

    boolean wantsPictures() {
        return screenshot != null || gif != null;
    }

    void claimIn(Outputs outputs) {
        outputs.claim("--screenshot", screenshot).claim("--record", gif);
    }

    View view() {
        int width = 0;
        int height = 0;
        if (size != null) {
            Matcher match = SIZE.matcher(size);
            if (!match.matches()) {
                throw new BadInputException("--size is " + Spelling.quote(size) + "; it must be like 1280x720");
            }
            width = (int) Arguments.between("--size's width", Integer.parseInt(match.group(1)), SMALLEST, LARGEST);
            height = (int) Arguments.between("--size's height", Integer.parseInt(match.group(2)), SMALLEST, LARGEST);
        }
        return new View(
                layers == null ? null : parseLayers(layers),
                width,
                height,
                !noPanels,
                paused,
                new Look(
                        floor,
                        angles == null ? List.of() : parseAngles(angles),
                        reach == null ? 0 : Arguments.positive("--reach", reach),
                        warnings));
    }

    private boolean checkPictures() {
        View view = view();
        checkFile("--screenshot", screenshot, "png");
        checkFile("--record", gif, "gif");
        if (wantsPictures()) {
            Capture.checkGraphics(view);
        }
        return wantsPictures();
    }

    private static void checkFile(String option, @Nullable Path file, String ending) {
        if (file == null || OutputFile.isStandardOutput(file)) {
            return;
        }
        if (!InputFiles.extension(file).equals(ending)) {
            throw BadInputException.in(file, option + " needs a name that ends in ." + ending);
        }
        OutputFile.open(file).close();
    }

    private static List<Double> parseAngles(String text) {
        List<String> parts =
                Arrays.stream(text.split(",", -1)).map(String::strip).toList();
        List<Double> numbers = parts.stream()
                .filter(Numbers::isDecimal)
                .map(Double::valueOf)
                .filter(Double::isFinite)
                .toList();
        if (numbers.size() != parts.size()
                || numbers.size() < 2
                || numbers.size() > 3
                || numbers.get(1) < 0
                || numbers.get(1) > 80
                || (numbers.size() == 3 && (numbers.get(2) < 1 || numbers.get(2) > 20))) {
            throw new BadInputException("--view is " + Spelling.quote(text)
                    + "; it must be like -30,55 or -30,55,2: a turn, a tilt from 0 to 80, and a stretch from 1 to 20");
        }
        return numbers;
    }

    private static Set<Layer> parseLayers(String keys) {
        try {
            return Arrays.stream(keys.split(","))
                    .filter(key -> !key.isBlank())
                    .map(Layer::ofKey)
                    .collect(Collectors.toSet());
        } catch (IllegalArgumentException unknown) {
            throw new BadInputException("--layers: " + unknown.getMessage());
        }
    }
}
