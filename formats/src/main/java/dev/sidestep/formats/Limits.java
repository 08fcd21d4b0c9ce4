package dev.sidestep.formats;

/** The largest input that the readers accept. */
public final class Limits {
    public static final int AGENTS = 1_000_000;
    public static final int WALL_SEGMENTS = 2_000_000;
    public static final int NODES = 1_000_000;
    public static final long CELLS = 8192L * 8192;
    public static final int FILE_BYTES = 256 << 20;

    /** No coordinate, length or time in a file may be farther from 0 than this. */
    public static final double MAGNITUDE = 1e9;

    private Limits() {}
}
