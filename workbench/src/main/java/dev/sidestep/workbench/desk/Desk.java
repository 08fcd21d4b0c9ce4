package dev.sidestep.workbench.desk;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Layer;
import dev.sidestep.workbench.View;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.run.LayerData;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.workbench.run.Playback;
import dev.sidestep.world.World;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** What is open, how it is viewed, what is selected, and what the window has to say. */
public final class Desk implements AutoCloseable {
    private static final int MOST_TITLE_CHARACTERS = 400;

    private final Camera camera = new Camera();
    private final Selection selection = new Selection();
    private final Pace pace = new Pace();
    private final Documents documents;
    private final View view;
    private Playback playback;
    private LayerData layerData = new LayerData();
    private @Nullable World selectedIn;
    private @Nullable Notice notice;
    private Dialog dialog = Dialog.NONE;
    private boolean hasPanels;
    private boolean showsPanels = true;
    private boolean follows;
    private boolean closed;

    public Desk(Playback playback, View view) {
        this.playback = playback;
        this.view = view;
        documents = new Documents(this, playback);
        present();
    }

    /** Moves the run on by this much real time, and brings the layers up to date. */
    public void advance(double seconds) {
        playback.advance(seconds);
        if (playback.planner().world() != selectedIn) {
            selectedIn = playback.planner().world();
            selection.forgetShapes();
        }
        if (!(playback instanceof LiveRun run && run.isReplaying())) {
            attempt(() -> layerData.update(playback.scene(), playback.planner(), playback.usualRadius()));
        }
        if (follows && !selection.agentIds().isEmpty()) {
            Frame frame = playback.scene().frame();
            int index = selection.inspected(frame);
            if (index >= 0) {
                camera.lookAt(frame.x(index), frame.y(index));
            }
        }
    }

    /** Runs something that the user asked for, and shows the reason in the window if it is refused. */
    public void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInputException
                | IllegalArgumentException
                | IllegalStateException
                | UncheckedIOException
                | CompletionException e) {
            String text = Objects.requireNonNullElse(e.getMessage(), e.toString());
            if (notice == null || !notice.text().equals(text)) {
                System.err.println(text);
            }
            notice = new Notice(text, true, System.nanoTime());
        }
    }

    /** The live run, if the moment on show can be edited now. A run that was rewound resumes from there. */
    public @Nullable LiveRun readyToEdit() {
        LiveRun run = editableOrSay();
        return run != null && run.readyToEdit() ? run : null;
    }

    /** The live run, if its present is on show. */
    public @Nullable LiveRun presentRun() {
        return playback instanceof LiveRun run && run.isAtPresent() ? run : null;
    }

    /** The agent that the inspector shows, if its present is on show. */
    public @Nullable Agent inspectedAgent(Frame frame) {
        LiveRun run = presentRun();
        int index = selection.inspected(frame);
        return run == null || index < 0 ? null : run.stage().agent(frame.id(index));
    }

    public void undo() {
        LiveRun run = readyToEdit();
        if (run != null) {
            Edit edit = run.undo();
            say(edit == null ? "Nothing to undo" : "Undid: " + edit.label());
        }
    }

    public void redo() {
        LiveRun run = readyToEdit();
        if (run != null) {
            Edit edit = run.redo();
            say(edit == null ? "Nothing to redo" : "Redid: " + edit.label());
        }
    }

    public void toggle(Layer layer) {
        if (!playback.scene().layers().remove(layer)) {
            playback.scene().layers().add(layer);
        }
    }

    public void fitView() {
        follows = false;
        camera.fit(playback.planner().world().bounds());
    }

    public void say(String text) {
        notice = new Notice(text, false, System.nanoTime());
    }

    public void dismissNotice() {
        notice = null;
    }

    public @Nullable Notice notice() {
        return notice != null && notice.isCurrent() ? notice : null;
    }

    /** The window's title, which without panels also carries messages and questions. */
    public String title() {
        String state = playback.isPlaying() ? pace.framesASecond() + " FPS" : "paused";
        String title = playback.shortName() + (hasUnsavedWork() ? "*" : "") + " - "
                + playback.tally(playback.scene().frame()) + " - " + state;
        Notice current = notice();
        if (dialog == Dialog.UNSAVED) {
            title = "Unsaved work: S saves, D discards, Esc goes back";
        } else if (current != null && (current.isError() || !hasPanels)) {
            title = current.text().replace('\n', ' ');
        }
        return title.substring(0, Math.min(title.length(), MOST_TITLE_CHARACTERS)) + " - Sidestep";
    }

    /** Whether the picture changes without the user's doing. */
    public boolean isBusy() {
        return playback.isPlaying() || (playback instanceof LiveRun run && run.isReplaying());
    }

    public double stepSeconds() {
        return playback instanceof LiveRun run ? run.stepNanos() / 1e9 : 0;
    }

    public boolean hasUnsavedWork() {
        return playback instanceof LiveRun run && run.log().hasUnsavedWork();
    }

    public boolean isClosed() {
        return closed || playback.isFinished();
    }

    public boolean isSeekingRooms() {
        return layerData.isSeekingRooms();
    }

    public Playback playback() {
        return playback;
    }

    public Camera camera() {
        return camera;
    }

    public Selection selection() {
        return selection;
    }

    public Pace pace() {
        return pace;
    }

    public Documents files() {
        return documents;
    }

    public Dialog dialog() {
        return dialog;
    }

    public void ask(Dialog question) {
        dialog = question;
    }

    public boolean hasPanels() {
        return hasPanels;
    }

    public void setHasPanels(boolean value) {
        hasPanels = value;
    }

    public boolean showsPanels() {
        return showsPanels;
    }

    public void togglePanels() {
        showsPanels = !showsPanels;
    }

    /** Whether the camera stays on the inspected agent. */
    public boolean follows() {
        return follows;
    }

    public void setFollows(boolean value) {
        follows = value;
    }

    @Override
    public void close() {
        playback.close();
    }

    @Nullable
    LiveRun editableOrSay() {
        if (playback instanceof LiveRun run) {
            return run;
        }
        say("This run can only be watched. Open a scenario to edit it.");
        return null;
    }

    void quitNow() {
        closed = true;
    }

    void replace(Playback next) {
        playback.close();
        playback = next;
        layerData = new LayerData();
        selection.clear();
        notice = null;
        present();
    }

    private void present() {
        view.applyTo(playback.scene(), playback.scenarioLayers());
        playback.setPlaying(!view.paused());
        camera.setYDown(playback.isYDown());
        fitView();
    }
}
