package dev.sidestep.workbench.run;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.History;
import dev.sidestep.renderer.Layer;
import dev.sidestep.renderer.Palette;
import dev.sidestep.renderer.Scenery;
import dev.sidestep.workbench.Figure;
import dev.sidestep.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Figures that another thread moves. They can be rewound, and go on moving while the picture is paused. */
public final class WatchedRun extends Playback {
    private final String name;
    private final boolean yDown;
    private final Scenery scenery;
    private final Planner planner;
    private final Supplier<List<Figure>> source;
    private final BooleanSupplier finished;
    private final Map<String, Integer> ids = new HashMap<>();
    private final Map<Integer, Figure> byId = new TreeMap<>();
    private List<Figure> figures = List.of();
    private double clock;

    public WatchedRun(
            String name, World world, boolean yDown, Supplier<List<Figure>> source, BooleanSupplier finished) {
        super(History.favouringRecent(HISTORY_BYTES), Script.NONE);
        this.name = name;
        this.yDown = yDown;
        this.source = source;
        this.finished = finished;
        scenery = Scenery.of(world);
        // The world belongs to the other thread.
        planner = plannerFor(scenery.toWorld());
        scene().history().begin(0, 0, scenery, 0);
    }

    /** The figures at the newest frame. */
    public List<Figure> figures() {
        return figures;
    }

    public @Nullable Figure figure(int id) {
        return byId.get(id);
    }

    @Override
    public @Nullable String nameOf(int id) {
        Figure figure = figure(id);
        return figure == null ? null : figure.label();
    }

    @Override
    public List<String> scenarioLayers() {
        return List.of(Layer.SENSES.key());
    }

    @Override
    public void advance(double seconds) {
        clock += seconds;
        List<Figure> latest = source.get();
        boolean follows = isPlaying() && isAtPresent();
        if (!latest.equals(figures) && clock > end()) {
            figures = latest;
            record();
        }
        if (follows) {
            // One frame behind the newest, which leaves something to blend towards.
            History history = scene().history();
            double newestStep =
                    end() - history.get(Math.max(0, history.size() - 2)).time();
            seek(Math.max(time(), clock - newestStep));
        } else {
            super.advance(seconds);
        }
    }

    private void record() {
        byId.clear();
        Map<String, Integer> namesakes = new HashMap<>();
        for (Figure figure : figures) {
            String key = namesakes.merge(figure.label(), 1, Integer::sum) + figure.label();
            byId.put(ids.computeIfAbsent(key, unseen -> ids.size()), figure);
        }
        Frame before = scene().history().last();
        Frame frame = scene().history().begin(before.step() + 1, clock, scenery, byId.size());
        double seconds = clock - before.time();
        byId.forEach((id, figure) -> {
            int i = before.indexOf(id);
            double velocityX = i < 0 ? 0 : (figure.x() - before.x(i)) / seconds;
            double velocityY = i < 0 ? 0 : (figure.y() - before.y(i)) / seconds;
            frame.add(id, figure.x(), figure.y(), figure.radius(), Palette.cycle(id))
                    .withMotion(velocityX, velocityY, figure.heading())
                    .withWanted(velocityX, velocityY)
                    .withStatus(AgentStatus.STEERING, -1);
        });
    }

    @Override
    boolean extend() {
        return false;
    }

    @Override
    public boolean isFinished() {
        return finished.getAsBoolean();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return "Each agent is steered by a program of its own.";
    }

    @Override
    public boolean isYDown() {
        return yDown;
    }

    @Override
    public double usualRadius() {
        return figures.isEmpty() ? 0.5 : figures.get(0).radius();
    }

    @Override
    public Planner planner() {
        return planner;
    }
}
