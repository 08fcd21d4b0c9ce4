package dev.sidestep.formats.document;

/** Hears from a parser where each string or key stands in the text. */
@FunctionalInterface
interface StringSpans {
    StringSpans IGNORED = (start, end) -> {};

    void found(int start, int end);
}
