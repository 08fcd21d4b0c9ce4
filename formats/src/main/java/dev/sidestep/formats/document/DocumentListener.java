package dev.sidestep.formats.document;

import org.jspecify.annotations.Nullable;

/** Hears a document's structure, whichever its syntax. Anchors and aliases occur in YAML alone. */
interface DocumentListener {
    void open(boolean object, int line, @Nullable String anchor);

    void key(String name, int line);

    void scalar(Value value, @Nullable String anchor);

    void alias(String anchor, int line);

    void close();

    /** Whether {@link #scalar} looks at more than the line; if not, the parser can spare itself the conversion. */
    boolean readsValues();
}
