package dev.sidestep.workbench.desk;

/** A message over the scene. An error stays until it is dismissed; anything else fades. */
public record Notice(String text, boolean isError, long shownAtNanos) {
    private static final long LIFE_NANOS = 4_000_000_000L;

    boolean isCurrent() {
        return isError || System.nanoTime() - shownAtNanos < LIFE_NANOS;
    }
}
