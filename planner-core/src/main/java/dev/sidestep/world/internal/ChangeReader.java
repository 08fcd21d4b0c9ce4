package dev.sidestep.world.internal;

import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reader's place in a {@link ChangeLog}. It starts at the end. */
public final class ChangeReader {
    private final ChangeLog log;
    /** What it had yet to read when it was saved; null if that was too much. */
    private @Nullable List<Change> restored = List.of();

    private long seen;

    public ChangeReader(ChangeLog log) {
        this.log = log;
        seen = log.count();
    }

    public boolean hasNews() {
        return seen < log.count() || restored == null || !restored.isEmpty();
    }

    /** The unread changes, which are read from now on; null if they are too many to be known. */
    public @Nullable List<Change> take() {
        List<Change> news = peek();
        restored = List.of();
        seen = log.count();
        return news;
    }

    private @Nullable List<Change> peek() {
        if (restored == null || restored.size() + log.count() - seen > ChangeLog.LENGTH) {
            return null;
        }
        List<Change> news = new ArrayList<>(restored);
        for (long number = seen; number < log.count(); number++) {
            news.add(log.get(number));
        }
        return news;
    }

    public void write(Encoder out) {
        Change.writeAll(peek(), out);
    }

    public void read(Decoder in) {
        seen = log.count();
        restored = Change.readAll(in);
    }
}
