package dev.sidestep.formats.document;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;

/** A parsed value and the line on which it starts. */
sealed interface Value {
    int line();

    /** How a message shows it. */
    String describe();

    record Mapping(int line, String[] keys, int[] keyLines, Value[] values) implements Value {
        @Override
        public String describe() {
            return "an object";
        }
    }

    record Sequence(int line, Value[] items) implements Value {
        @Override
        public String describe() {
            return items.length == 0 ? "an empty list" : "a list of " + items.length;
        }
    }

    record Text(int line, String value) implements Value {
        @Override
        public String describe() {
            return Spelling.quote(value);
        }
    }

    record Whole(int line, long value) implements Value {
        @Override
        public String describe() {
            return Long.toString(value);
        }
    }

    record Real(int line, double value) implements Value {
        @Override
        public String describe() {
            return Numbers.text(value);
        }
    }

    record Flag(int line, boolean value) implements Value {
        @Override
        public String describe() {
            return Boolean.toString(value);
        }
    }

    record Nothing(int line) implements Value {
        @Override
        public String describe() {
            return "null";
        }
    }
}
