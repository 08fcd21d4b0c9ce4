package dev.sidestep.cli;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.simulation.Simulation;
import java.util.concurrent.TimeUnit;

/** Tells on standard error how a long run is going. A terminal gets one line, rewritten; a log gets a few. */
final class Progress implements AutoCloseable {
    private static final long SILENCE = TimeUnit.SECONDS.toNanos(2);

    // From JDK 22 on there may be a console without a terminal, so the launcher tells.
    private final boolean terminal = Boolean.getBoolean("sidestep.terminal");
    private final long interval = TimeUnit.MILLISECONDS.toNanos(terminal ? 250 : 5000);
    private long due = System.nanoTime() + SILENCE;
    private int shownLength;

    void update(Simulation run) {
        long now = System.nanoTime();
        if (now - due < 0) {
            return;
        }
        due = now + interval;
        String line = "step " + Numbers.grouped(run.steps()) + ", " + Numbers.rounded(run.time(), 4) + " s simulated, "
                + run.progress();
        if (terminal) {
            rewrite(line);
        } else {
            System.err.println(line);
        }
    }

    @Override
    public void close() {
        if (shownLength > 0) {
            rewrite("");
            System.err.print('\r');
        }
    }

    private void rewrite(String line) {
        System.err.print("\r" + line + " ".repeat(Math.max(0, shownLength - line.length())));
        shownLength = line.length();
    }
}
