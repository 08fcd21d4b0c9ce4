package dev.sidestep.workbench.run;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.Action;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Range;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.Source;
import dev.sidestep.formats.scenario.Trait;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.trajectory.TrajectoryReader;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.History;
import dev.sidestep.renderer.Levels;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Scene;
import dev.sidestep.renderer.Scenery;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A trajectory file, with the sizes, goals and changing world that its scenario gives it. */
public final class RecordedRun extends Playback {
    private final Scenario scenario;
    private final Planner planner;
    private final double usualRadius;
    private final Map<Integer, Member> members = new HashMap<>();

    private final Map<Integer, Spot> lastSeen = new HashMap<>();

    /** What the file does not say of an agent. */
    private record Member(double radius, @Nullable Spot goal, int colour) {}

    public RecordedRun(Scenario scenario, Path file) {
        super(History.even(HISTORY_BYTES), Script.of(scenario));
        this.scenario = scenario;
        try (Simulation start = Simulation.start(scenario, 1, Kernel.SCALAR)) {
            usualRadius = start.roadmapRadius();
            Scene first = new Scene();
            first.record(start.crowd());
            Frame frame = first.frame();
            for (int i = 0; i < frame.size(); i++) {
                members.put(
                        frame.id(i),
                        new Member(frame.radius(i), frame.hasGoal(i) ? frame.goal(i) : null, frame.colour(i)));
                lastSeen.put(frame.id(i), frame.spot(i));
            }
        }
        try (Simulation stagehand = Simulation.start(withNobody(scenario), 1, Kernel.SCALAR)) {
            planner = scenario.planner(stagehand.world());
            read(file, TrajectoryReader.open(file), stagehand);
        }
        seek(start());
    }

    /** An empty simulation plays the events that change the world. */
    private static Scenario withNobody(Scenario full) {
        return new Scenario(
                full.name(),
                "",
                full.seed(),
                full.duration(),
                full.timestep(),
                full.nodes(),
                full.sampler(),
                full.world(),
                List.of(),
                List.of(),
                List.of(),
                full.events(),
                List.of());
    }

    private void read(Path file, TrajectoryReader rows, Simulation stagehand) {
        Deque<Event> pending = new ArrayDeque<>(scenario.events());
        double quietFrom = pending.stream()
                .mapToDouble(event ->
                        event.at() + (event instanceof Event.Move move ? move.seconds() : 0) + 2 * scenario.timestep())
                .max()
                .orElse(0);
        Scenery scenery = Scenery.of(stagehand.world());
        for (List<TrajectoryReader.Row> step = rows.nextStep(); !step.isEmpty(); step = rows.nextStep()) {
            double time = step.get(0).time();
            long revision = stagehand.world().revision();
            while (stagehand.time() + scenario.timestep() / 2 < Math.min(time, quietFrom)) {
                stagehand.step();
            }
            if (stagehand.world().revision() != revision) {
                scenery = Scenery.of(stagehand.world());
            }
            while (!pending.isEmpty() && pending.peek().at() < time) {
                if (pending.poll() instanceof Event.ForAgents event) {
                    for (int id = event.first(); id < event.first() + event.count(); id++) {
                        members.computeIfPresent(id, (key, old) -> after(event, old));
                    }
                }
            }
            Frame frame = scene().history().begin(step.get(0).step(), time, scenery, step.size());
            for (TrajectoryReader.Row row : step) {
                add(frame, row, members.computeIfAbsent(row.agent(), id -> newcomer(file, row)));
            }
            frame.setDeparted(members.size() - frame.size());
        }
    }

    private void add(Frame frame, TrajectoryReader.Row row, Member member) {
        double vx = Double.isNaN(row.vx()) ? 0 : row.vx();
        double vy = Double.isNaN(row.vy()) ? 0 : row.vy();
        frame.add(row.agent(), row.x(), row.y(), member.radius(), member.colour())
                .withMotion(vx, vy, Double.isNaN(row.heading()) ? Math.atan2(vy, vx) : row.heading())
                .withWanted(Double.NaN, Double.NaN)
                .withStatus(Objects.requireNonNullElse(row.status(), AgentStatus.MOVING), -1);
        if (member.goal() != null) {
            frame.withGoal(member.goal());
        }
        Levels levels = frame.scenery().levels();
        if (levels.hasFloors()) {
            Spot spot = spotOf(row, levels);
            lastSeen.put(row.agent(), spot);
            frame.withFloor(spot.floor(), Double.isNaN(row.z()) ? levels.height(spot) : row.z());
        }
    }

    /** Where a walk from its last row leads, unless the row's height is nearer another floor's. */
    private Spot spotOf(TrajectoryReader.Row row, Levels levels) {
        Spot walked = levels.walk(lastSeen.getOrDefault(row.agent(), new Spot(0, row.x(), row.y())), row.x(), row.y());
        IntToDoubleFunction error =
                floor -> Double.isNaN(row.z()) ? 0 : Math.abs(levels.height(floor, row.x(), row.y()) - row.z());
        if (levels.holds(walked.floor(), row.x(), row.y()) && error.applyAsDouble(walked.floor()) == 0) {
            return walked;
        }
        return IntStream.range(0, levels.count())
                .filter(floor -> levels.holds(floor, row.x(), row.y()))
                .boxed()
                .min(Comparator.comparingDouble(error::applyAsDouble))
                .map(floor -> new Spot(floor, row.x(), row.y()))
                .orElse(walked);
    }

    private Member after(Event.ForAgents event, Member old) {
        if (event instanceof Event.Send send) {
            return new Member(
                    old.radius(),
                    send.goal() instanceof Goal.Point goal
                            ? Heights.spot(planner.world(), goal.x(), goal.y(), goal.z())
                            : null,
                    old.colour());
        }
        return event instanceof Event.Act act
                        && act.action() instanceof Action.Change change
                        && change.traits().contains(Trait.RADIUS)
                ? new Member(change.values().radius().max(), old.goal(), old.colour())
                : old;
    }

    /** An agent that the scenario does not list comes from the nearest source. */
    private Member newcomer(Path file, TrajectoryReader.Row row) {
        Source source = scenario.sources().stream()
                .min(Comparator.comparingDouble(candidate -> candidate.area().distance(row.x(), row.y())))
                .orElseThrow(() -> BadInputException.at(
                        file,
                        row.line(),
                        "agent " + row.agent() + " is not in " + scenario.name() + ", which has "
                                + Edit.count(members.size())));
        Range radius = source.traits().radius();
        return new Member(
                (radius.min() + radius.max()) / 2,
                null,
                Palette.cycle(scenario.sources().indexOf(source)));
    }

    @Override
    boolean extend() {
        setPlaying(false);
        return false;
    }

    @Override
    public void setPlaying(boolean value) {
        if (value && time() >= end()) {
            seek(start());
        }
        super.setPlaying(value);
    }

    @Override
    public String name() {
        return scenario.name();
    }

    @Override
    public String description() {
        return ("A recorded run. " + scenario.description()).strip();
    }

    @Override
    public boolean isYDown() {
        return scenario.world().yDown();
    }

    @Override
    public double usualRadius() {
        return usualRadius;
    }

    @Override
    public List<String> scenarioLayers() {
        return scenario.layers();
    }

    @Override
    public Planner planner() {
        return planner;
    }

    @Override
    public Planner plannerFor(World world) {
        return scenario.planner(world);
    }
}
