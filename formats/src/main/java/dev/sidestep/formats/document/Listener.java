package dev.sidestep.formats.document;

import org.jspecify.annotations.Nullable;

/** Hears a document's parts from either parser, in their order. */
interface Listener {
    void open(boolean object, int line, @Nullable String anchor);

    void key(String name, int line);

    /** If not, the parser spares itself working out numbers, and gives {@link Value.Nothing} for each scalar. */
    boolean needsValues();

    void scalar(Value value, @Nullable String anchor);

    void alias(String anchor, int line);

    void close();
}
