package dev.sidestep.workbench.desk;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.scenario.Demos;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.ScenarioFiles;
import dev.sidestep.formats.scenario.WorldSpec;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.run.Playback;
import dev.sidestep.world.Bounds;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opening, saving and closing, with a question first where work would be lost. */
public final class Documents {
    private final Desk desk;
    private final int threads;
    private final Kernel kernel;
    private @Nullable Path savedTo;
    private @Nullable Path photograph;
    private @Nullable Runnable afterAnswer;

    /** Whatever is opened runs on the threads and the kernel of the first run. */
    Documents(Desk desk, Playback first) {
        this.desk = desk;
        Crowd crowd = first instanceof LiveRun run ? run.simulation().crowd() : null;
        threads = crowd == null ? Runtime.getRuntime().availableProcessors() : crowd.threads();
        kernel = crowd == null ? Kernel.best() : crowd.kernel();
    }

    /** Opens a scenario, a map, a snapshot or a demo. If that fails, the present scene stays. */
    public void open(String fileOrDemo) {
        unlessWorkIsLost(() -> {
            if (Snapshots.isSnapshot(Path.of(fileOrDemo))) {
                List<String> warnings = new ArrayList<>();
                show(Snapshots.read(Path.of(fileOrDemo), threads, kernel, warnings::add));
                warnings.forEach(desk::warn);
            } else {
                load(ScenarioFiles.open(fileOrDemo, MapOptions.DEFAULT));
            }
        });
    }

    public void openDemo(String name) {
        unlessWorkIsLost(() -> load(Demos.open(name)));
    }

    /** Opens the demo that comes this many places after the present one. */
    public void openNextDemo(int places) {
        List<String> names = Demos.names();
        openDemo(names.get(Math.floorMod(names.indexOf(desk.playback().name()) + places, names.size())));
    }

    /** Opens an empty floor. */
    public void openBlank() {
        unlessWorkIsLost(() -> load(Scenario.of("untitled", WorldSpec.of(new Bounds(-12, -9, 12, 9)))));
    }

    public void quit() {
        unlessWorkIsLost(desk::quitNow);
    }

    /** Saves where it saved before; the first time, it asks where, or with no panels picks a name that is free. */
    public void save() {
        if (savedTo == null && desk.hasPanels()) {
            askWhereToSave();
        } else {
            saveTo(suggestedFile());
        }
    }

    public void askWhereToSave() {
        if (desk.editableOrSay() != null) {
            desk.ask(Dialog.SAVE);
        }
    }

    public void saveTo(Path file) {
        desk.attempt(() -> {
            LiveRun run = desk.editableOrSay();
            if (run != null) {
                run.save(file);
                savedTo = file;
                desk.dismissNotice();
                desk.say("Saved " + file);
                proceed();
            }
        });
    }

    /** The last file saved to, or else a name in the working folder that overwrites nothing. */
    public Path suggestedFile() {
        return savedTo != null ? savedTo : freeName("-edited", "." + usualEnding());
    }

    /** The extension under which what is open can be saved. */
    public String usualEnding() {
        return desk.playback() instanceof LiveRun run && !run.hasScenario() ? LiveRun.SNAPSHOT_ENDING : "json";
    }

    /** Asks for the next frame to be saved as a picture. */
    public void photograph() {
        photograph = freeName("", ".png");
    }

    /** Where to save this frame, if that has been asked for since the last call. */
    public @Nullable Path takePhotographRequest() {
        Path file = photograph;
        photograph = null;
        return file;
    }

    private Path freeName(String suffix, String ending) {
        String stem =
                desk.playback().shortName().replaceAll("\\.\\w+$", "").replaceAll("[^\\p{L}\\p{N}._-]", "_") + suffix;
        Path file = Path.of(stem + ending);
        for (int copy = 2; Files.exists(file); copy++) {
            file = Path.of(stem + "-" + copy + ending);
        }
        return file.toAbsolutePath();
    }

    /** Closes the dialog and goes on with whatever it held up. */
    public void proceed() {
        Runnable action = afterAnswer;
        cancel();
        if (action != null) {
            desk.attempt(action);
        }
    }

    /** Closes the dialog and forgets whatever it held up. */
    public void cancel() {
        afterAnswer = null;
        desk.ask(Dialog.NONE);
    }

    private void unlessWorkIsLost(Runnable action) {
        afterAnswer = action;
        if (desk.hasUnsavedWork()) {
            desk.ask(Dialog.UNSAVED);
        } else {
            proceed();
        }
    }

    private void show(Simulation simulation) {
        desk.replace(LiveRun.owning(simulation));
        savedTo = null;
    }

    private void load(Scenario scenario) {
        show(Simulation.start(scenario, threads, kernel));
        if (!scenario.world().warnings().isEmpty()) {
            desk.say(String.join("\n", scenario.world().warnings()));
        }
    }
}
