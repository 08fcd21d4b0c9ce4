package dev.sidestep.formats.scenario;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.document.Census;
import java.nio.file.Path;

/** Refuses a scenario that lists too many agents or wall segments, without holding it in memory. */
final class ScenarioCensus implements Census {
    static final String TOO_MANY_AGENTS = "passes the limit of " + Numbers.grouped(Limits.AGENTS) + " agents";
    static final String TOO_MANY_SEGMENTS =
            "passes the limit of " + Numbers.grouped(Limits.WALL_SEGMENTS) + " wall segments";

    private final Path file;
    private long segments;

    ScenarioCensus(Path file) {
        this.file = file;
    }

    @Override
    public void item(String key, int index, int line) {
        if (key.equals("agents") && index >= Limits.AGENTS) {
            throw BadInputException.at(file, line, "the file " + TOO_MANY_AGENTS);
        }
        boolean endsSegment = key.equals("polygon")
                || key.equals("holes" + INNER)
                || (index > 0 && (key.equals("wall") || key.equals("circle")));
        if (endsSegment && ++segments > Limits.WALL_SEGMENTS) {
            throw BadInputException.at(file, line, "the file " + TOO_MANY_SEGMENTS);
        }
    }
}
