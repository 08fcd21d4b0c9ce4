package dev.sidestep.workbench.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the user has done to a run, twice over: as a stack for undo, and in order of time. The simulation
 * is deterministic, so repeating the second from an earlier state rebuilds any past step exactly.
 */
public final class EditLog {
    /** A stack that shares its lower part with its past states. */
    private static final class Stack {
        private final Edit edit;
        private final @Nullable Stack below;

        Stack(Edit edit, @Nullable Stack below) {
            this.edit = edit;
            this.below = below;
        }
    }

    private record Entry(long step, Consumer<Stage> action, @Nullable Stack doneAfter) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Deque<Edit> undone = new ArrayDeque<>();
    private @Nullable Stack done;
    private @Nullable Stack saved;
    private int lastKey;

    public int newKey() {
        return --lastKey;
    }

    /** Does one part of a drag, which {@link #remember} makes undoable as a whole when it ends. */
    public void preview(Stage stage, Consumer<Stage> action) {
        action.accept(stage);
        entries.add(new Entry(stage.simulation().crowd().steps(), action, done));
    }

    /** Makes an edit that has already taken effect undoable. */
    public void remember(Stage stage, Edit edit) {
        undone.clear();
        move(stage, unchanged -> {}, new Stack(edit, done));
    }

    public void undo(Stage stage) {
        Stack top = Objects.requireNonNull(done);
        move(stage, top.edit.back(), top.below);
        undone.push(top.edit);
    }

    public void redo(Stage stage) {
        Edit edit = undone.element();
        move(stage, edit.forward(), new Stack(edit, done));
        undone.pop();
    }

    public @Nullable Edit nextUndo() {
        return done == null ? null : done.edit;
    }

    public @Nullable Edit nextRedo() {
        return undone.peek();
    }

    public boolean hasUnsavedWork() {
        return done != saved;
    }

    public void markSaved() {
        saved = done;
    }

    /** Applies the edits that stand to a stage at its start. */
    public void applyAtStart(Stage stage) {
        atStart().accept(stage);
    }

    /** As {@link #applyAtStart}, and from now on the edits count as made then. */
    public void restart(Stage stage) {
        Consumer<Stage> all = atStart();
        all.accept(stage);
        entries.clear();
        entries.add(new Entry(stage.simulation().crowd().steps(), all, done));
    }

    /** Forgets what was done after this step, leaving it to redo. */
    public void rewindTo(long step) {
        entries.removeIf(entry -> entry.step() > step);
        Stack then = entries.isEmpty() ? null : entries.get(entries.size() - 1).doneAfter();
        Set<Stack> stoodThen = new HashSet<>();
        for (Stack stack = then; stack != null; stack = stack.below) {
            stoodThen.add(stack);
        }
        for (; done != null && !stoodThen.contains(done); done = done.below) {
            undone.push(done.edit);
        }
        if (done != then) {
            // What was undone since then stands again, so it must not be redone as well.
            stoodThen.forEach(stack -> undone.removeIf(stack.edit::equals));
        }
        done = then;
    }

    /** Repeats what was done at the stage's present step. Call it at the start and after each step. */
    public void repeat(Stage stage) {
        long step = stage.simulation().crowd().steps();
        // The entries are in order of step.
        int first = 0;
        for (int end = entries.size(); first < end; ) {
            int middle = (first + end) >>> 1;
            if (entries.get(middle).step() < step) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        for (int i = first; i < entries.size() && entries.get(i).step() == step; i++) {
            entries.get(i).action().accept(stage);
        }
    }

    private Consumer<Stage> atStart() {
        Deque<Edit> edits = new ArrayDeque<>();
        for (Stack stack = done; stack != null; stack = stack.below) {
            edits.push(stack.edit);
        }
        return stage -> {
            edits.forEach(edit -> edit.forward().accept(stage));
            if (!edits.isEmpty()) {
                stage.makeRoom();
            }
        };
    }

    private void move(Stage stage, Consumer<Stage> action, @Nullable Stack to) {
        action.accept(stage);
        done = to;
        entries.add(new Entry(stage.simulation().crowd().steps(), action, to));
    }
}
