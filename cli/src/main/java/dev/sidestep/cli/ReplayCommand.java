package dev.sidestep.cli;

import dev.sidestep.formats.Numbers;
import dev.sidestep.renderer.Frame;
import dev.sidestep.workbench.Recording;
import dev.sidestep.workbench.Workbench;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Shows a recorded run.",
        footer = {
            "%nExamples:",
            "  sidestep replay hall.json hall.csv",
            "  sidestep replay hall.json hall.csv --headless --record hall.gif"
        })
final class ReplayCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "SCENARIO", description = "The scenario or demo that was run.")
    private String input;

    @Parameters(index = "1", paramLabel = "TRAJECTORY.csv", description = "What run --trajectory wrote.")
    private Path trajectory;

    @Option(names = "--headless", description = "Open no window: check the file, and draw the pictures asked for.")
    private boolean headless;

    @Mixin
    private ViewOptions view;

    @Mixin
    private RoadmapOptions roadmap;

    @Mixin
    private MapOptionsMixin map;

    @Override
    public Integer call() {
        Recording recording = Recording.read(roadmap.applyTo(Inputs.open(input, map)), trajectory);
        Outputs outputs = new Outputs();
        view.claimIn(outputs);
        view.attachTo(recording);
        view.writePictures();
        Frame last = recording.history().last();
        outputs.people()
                .println(trajectory + ": " + Numbers.grouped(last.step()) + " steps, " + Numbers.rounded(last.time(), 4)
                        + " s");
        if (ViewOptions.opensWindow(headless)) {
            Workbench.replay(recording, view.view());
        }
        return Exit.DONE;
    }
}
