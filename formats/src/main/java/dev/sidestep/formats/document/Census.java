package dev.sidestep.formats.document;

/** Counts a large document's contents as they stream by, and throws once a limit is passed. */
@FunctionalInterface
public interface Census {
    long LARGE_FILE_BYTES = 4 << 20;

    /** Ends the key of a list within a list: the rings under {@code holes} have the key {@code holes[]}. */
    String INNER = "[]";

    Census NONE = (key, index, line) -> {};

    /** An item, counted from 0, starts in the list that is the value of {@code key}. */
    void item(String key, int index, int line);
}
