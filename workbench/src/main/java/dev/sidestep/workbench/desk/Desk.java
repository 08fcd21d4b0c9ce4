package dev.sidestep.workbench.desk;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Camera;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Scene;
import dev.sidestep.workbench.Look;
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
    private final Viewpoint viewpoint = new Viewpoint(this);
    private final Documents documents;
    private final View view;
    private Playback playback;
    private LayerData layerData;
    private double reachRadius;
    private int lastInspected = -1;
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
        layerData = new LayerData(playback::plannerFor);
        present(view.look());
    }

    /** Moves the run on by this much real time, and brings the layers up to date. */
    public void advance(double seconds) {
        playback.advance(seconds);
        if (playback.planner().world() != selectedIn) {
            selectedIn = playback.planner().world();
            selection.forgetShapes();
        }
        Scene scene = playback.scene();
        int index = selection.agentIds().isEmpty() ? -1 : selection.inspected(scene.frame());
        if (playback instanceof LiveRun run) {
            attempt(() -> run.recall(index >= 0));
        }
        if (index >= 0 && scene.frame().id(index) != lastInspected) {
            reachRadius =
                    Double.parseDouble(Float.toString((float) scene.frame().radius(index)));
        }
        lastInspected = index < 0 ? -1 : scene.frame().id(index);
        if (!(playback instanceof LiveRun run && run.isReplaying())) {
            attempt(() -> layerData.updateRoadmap(scene, playback.planner(), playback.usualRadius()));
            attempt(() -> layerData.updateSurveys(scene, playback.usualRadius(), reachRadius, false));
        }
        if (follows && index >= 0) {
            viewpoint.centreOn(scene.frame(), index);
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

    /** The crowd at the moment on show, if that is known. It is only to be asked. */
    public @Nullable Crowd crowdOnShow() {
        return playback instanceof LiveRun run ? run.crowdOnShow() : null;
    }

    /** The agent that the inspector shows, in that crowd. */
    public @Nullable Agent inspectedAgent(Frame frame) {
        Crowd crowd = crowdOnShow();
        int index = selection.inspected(frame);
        return crowd == null || index < 0 ? null : crowd.agent(frame.id(index));
    }

    public Planner plannerOnShow() {
        return layerData.plannerOnShow(playback.scene(), playback.planner());
    }

    /** The radius that the reach layer is for. Inspecting an agent sets it too. */
    public double reachRadius() {
        return reachRadius;
    }

    public void setReachRadius(double radius) {
        reachRadius = radius;
    }

    public Viewpoint viewpoint() {
        return viewpoint;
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
        camera.fitWorld(playback.scene().history().last().scenery());
    }

    public void say(String text) {
        notice = new Notice(text, false, System.nanoTime());
    }

    /** Says something that stays until it is dismissed. */
    public void warn(String text) {
        notice = new Notice(text, true, System.nanoTime());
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
                + (playback.scene().floor() == Scene.ALL_FLOORS ? "" : viewpoint.floorName() + " - ")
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

    public boolean isSeeking(Layer layer) {
        return playback.scene().layers().contains(layer) && layerData.isSeeking(layer);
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
        layerData = new LayerData(next::plannerFor);
        selection.clear();
        notice = null;
        present(Look.USUAL);
    }

    private void present(Look look) {
        view.applyTo(playback.scene(), playback.scenarioLayers());
        playback.setPlaying(!view.paused());
        look.applyTo(playback.scene(), camera.setYDown(playback.isYDown()));
        reachRadius = look.reachRadiusOr(playback.usualRadius());
        follows = false;
        if (!look.warnings().isEmpty()) {
            warn(String.join("\n", look.warnings()));
        }
    }
}
