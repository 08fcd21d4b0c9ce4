package dev.sidestep.engine.snapshot;

import dev.sidestep.engine.state.Chart;
import dev.sidestep.engine.state.CrowdState;
import dev.sidestep.engine.state.Mover;
import dev.sidestep.engine.state.Movers;
import dev.sidestep.roadmap.Roadmaps;
import dev.sidestep.world.internal.Change;
import dev.sidestep.world.internal.SavedShapes;
import java.util.List;
import java.util.Objects;

/** Lists the volatile state of a crowd's dealings with the world's changes: its charts, and the obstacles that move. */
final class UpkeepState {
    private final CrowdState crowd;
    private final Transfer transfer;
    private final Roadmaps roadmaps;

    UpkeepState(CrowdState crowd, Transfer transfer) {
        this.crowd = crowd;
        this.transfer = transfer;
        roadmaps = crowd.level.roadmaps();
    }

    void transfer() {
        transfer.part(crowd.level.stamps()::write, crowd.level.stamps()::read);
        crowd.readers.forEach(reader -> transfer.part(reader::write, reader::read));
        transfer.agents(crowd.covered);
        crowd.upkeepLead = transfer.bits(crowd.upkeepLead);
        List<Chart> charts = crowd.charts.all;
        for (int i = 0, count = transfer.count(charts.size()); i < count; i++) {
            int index = i;
            transfer.part(
                    out -> roadmaps.writeLent(charts.get(index).roadmap, out),
                    in -> charts.add(new Chart(roadmaps.readLent(in))));
            chart(charts.get(i));
        }
        Movers movers = crowd.movers;
        transfer.part(out -> out.writeBits(movers.numbers), in -> in.readBits(movers.numbers, Integer.MAX_VALUE));
        for (int number : movers.numbers.stream().toArray()) {
            transfer.part(
                    out -> SavedShapes.write(movers.get(number).pose, out),
                    in -> movers.put(number, new Mover(SavedShapes.readShape(in))));
            mover(movers.get(number));
        }
    }

    private void chart(Chart chart) {
        if (transfer.flag(chart.successor != null)) {
            transfer.part(
                    out -> roadmaps.writeLent(Objects.requireNonNull(chart.successor), out),
                    in -> chart.successor = roadmaps.readLent(in));
        }
        chart.round = transfer.choice(chart.round);
        transfer.require(
                chart.round == Chart.Round.REPAIRING || chart.roadmap.isWhole(), "a repair has been left half done");
        transfer.part(out -> Change.writeAll(chart.news, out), in -> chart.news = Change.readAll(in));
        chart.isAwaited = transfer.flag(chart.isAwaited);
        chart.takenAt = transfer.bits(chart.takenAt);
        chart.nextTold = transfer.whole(chart.nextTold);
        transfer.part(chart.approaches::write, in -> chart.approaches.read(in, chart.roadmap.graph()));
    }

    private void mover(Mover mover) {
        transfer.part(
                out -> out.writeDoubles(mover.pieces, mover.pieces.length), in -> mover.pieces = in.readDoubles());
        transfer.require(mover.pieces.length % Mover.PIECE == 0, "a moving obstacle is not whole");
        mover.speed = transfer.number(mover.speed);
        mover.movedAt = transfer.bits(mover.movedAt);
        mover.movedTime = transfer.number(mover.movedTime);
        mover.interval = transfer.bits(mover.interval);
        mover.isMoving = transfer.flag(mover.isMoving);
        mover.routedUntil = transfer.number(mover.routedUntil);
        mover.holdUps = transfer.whole(mover.holdUps);
    }
}
