package dev.sidestep.formats.document;

import org.jspecify.annotations.Nullable;

/** An open list or object while a census is taken. Only the items of a list with a key are counted. */
final class Tally {
    private final @Nullable String key;
    private @Nullable String innerKey;
    private int items;

    Tally(@Nullable String key) {
        this.key = key;
    }

    void count(Census census, int line) {
        if (key != null) {
            census.item(key, items++, line);
        }
    }

    /** The key of a list that is an item of this one. */
    @Nullable
    String innerKey() {
        if (innerKey == null && key != null && !key.endsWith(Census.INNER)) {
            innerKey = key + Census.INNER;
        }
        return innerKey;
    }
}
