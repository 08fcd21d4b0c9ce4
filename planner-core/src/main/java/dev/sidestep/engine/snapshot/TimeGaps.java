package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.Engine;
import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Sink;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The durable section with each agent's time gap. A crowd in which nobody keeps one has none. */
final class TimeGaps {
    static final String SECTION = "time gaps";

    private TimeGaps() {}

    static void offer(CrowdState crowd, BiConsumer<String, Consumer<Sink>> sections) {
        if (crowd.gapKeepers > 0) {
            sections.accept(SECTION, out -> crowd.roster.present().forEach(agent -> out.writeDouble(agent.timeGap())));
        }
    }

    static void read(Engine engine, Decoder in) {
        for (AgentState agent : engine.crowd.roster.present()) {
            double seconds = in.readFinite();
            in.require(seconds >= 0, "a time gap is below 0");
            engine.commands.setTimeGap(agent, seconds);
        }
    }
}
