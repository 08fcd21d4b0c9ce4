package dev.sidestep.store;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a stored format from version 2 on: named sections of two kinds.
 *
 * <p>A <em>durable</em> section holds what the user made. Its layout never changes; what a later release adds goes into
 * a new section. A <em>volatile</em> one holds what the engine worked out, and is stamped with the engine's revision.
 * Another revision leaves it unread, and works it out again.
 */
public final class Sections {
    /** A digest of how the engine runs and saves the pinned scenes; {@code PinnedHashesTest} gives the new one. */
    public static final long ENGINE_REVISION = 0xc7a08d3eL;

    private static final long DURABLE = 0;

    private final Decoder whole;
    private final Map<String, Decoder> durable = new LinkedHashMap<>();
    private final Map<String, Decoder> current = new LinkedHashMap<>();
    private final Set<String> asked = new HashSet<>();

    /** Writes one section after another. */
    public static final class Writer {
        private final Encoder out;

        Writer(Encoder out) {
            this.out = out;
        }

        public void durable(String name, Consumer<Encoder> contents) {
            write(name, DURABLE, contents);
        }

        public void ofThisRevision(String name, Consumer<Encoder> contents) {
            write(name, ENGINE_REVISION, contents);
        }

        private void write(String name, long stamp, Consumer<Encoder> contents) {
            out.writeBoolean(true);
            out.writeString(name);
            out.writeLong(stamp);
            out.writeMeasured(contents);
        }
    }

    Sections(Decoder in) {
        whole = in;
        while (in.readBoolean()) {
            String name = in.readString();
            long stamp = in.readLong();
            Decoder contents = in.readMeasured();
            if (stamp == DURABLE || stamp == ENGINE_REVISION) {
                in.require(
                        (stamp == DURABLE ? durable : current).put(name, contents) == null,
                        "it has the section " + name + " twice");
            }
        }
    }

    /** A durable section that must be there. */
    public Decoder durable(String name) {
        return required(durableIfAny(name), name);
    }

    public @Nullable Decoder durableIfAny(String name) {
        asked.add(name);
        return durable.get(name);
    }

    /** A volatile section, if this revision wrote them; else null. */
    public @Nullable Decoder ofThisRevision(String name) {
        return current.isEmpty() ? null : required(current.get(name), name);
    }

    private Decoder required(@Nullable Decoder section, String name) {
        if (section == null) {
            throw whole.damaged("it lacks the section " + name);
        }
        return section;
    }

    /** A durable section that nobody asked for holds something of the user's that would be lost. */
    void requireAllRead() {
        durable.forEach((name, section) -> {
            if (!asked.contains(name)) {
                throw whole.unsuitable("is from a later release: this one cannot read its section " + name);
            }
            section.requireEnd();
        });
        current.values().forEach(Decoder::requireEnd);
    }
}
