package dev.sidestep.benchmarks.table;

import dev.sidestep.benchmarks.Figures;
import dev.sidestep.benchmarks.OrderBenchmark;
import dev.sidestep.benchmarks.Trouble;
import dev.sidestep.benchmarks.WanderBenchmark;
import dev.sidestep.formats.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The figures that Sidestep is held to, in sets of about a minute each. */
final class Sets {
    private static final double FRAME_MILLIS = 16.7;
    private static final int CROWD = 10_000;

    private static final Trial STEP = Trial.of("StepBenchmark.step")
            .with("agents", CROWD)
            .with("threads", 1)
            .with("kernel", "SIMD");
    private static final Trial TWO_THREADS = STEP.with("threads", 2);
    private static final Trial SCALAR = STEP.with("kernel", "SCALAR");
    private static final Trial DETOUR_CROWD = Trial.of("DetourCrowdBenchmark.step");
    private static final Trial TILES = Trial.of("AreaBenchmark.build");
    private static final Trial ROADMAP = Trial.of("RoadmapBenchmark.build");

    private Sets() {}

    static Map<String, List<Row>> byName() {
        Map<String, List<Row>> sets = new LinkedHashMap<>();
        sets.put(
                "default",
                join(
                        stepAgainstPeer(),
                        queries("den520d"),
                        List.of(Row.millis("500-node roadmap: build", ROADMAP).atMost(1))));
        sets.put("budget", join(budget(), troubles()));
        sets.put("edits", join(troubles(), edits()));
        sets.put("orders", join(orders(/* oneGoal= */ true), orders(/* oneGoal= */ false)));
        sets.put("crowd", join(stepAgainstPeer(), kernelsAndGarbage()));
        sets.put("scale", scale("SIMD"));
        sets.put("scale-scalar", scale("SCALAR"));
        sets.put("release", stepOverRelease());
        sets.put("cold", cold());
        sets.put("dense", join(density("open ground", STEP), density("dense", STEP.with("layout", "DENSE"))));
        sets.put("million", million("SIMD"));
        sets.put("million-scalar", million("SCALAR"));
        sets.put("layouts", layouts());
        sets.put("walls", walls());
        sets.put("queries", join(queries("den520d"), gridSearch("den520d"), queries("brc202d"), gridSearch("brc202d")));
        sets.put("builds", join(builds("den520d"), builds("brc202d"), repair()));
        sets.put("release-paths", pathsOverRelease());
        sets.put("floors", FloorRows.all());
        sets.put("small", small());
        sets.put("rooms", rooms());
        sets.put("wander", wander());
        return sets;
    }

    private static List<Row> budget() {
        return List.of(
                Row.millis("frame, 1,000 agents and the 500-node roadmap", Trial.of("FrameBenchmark.frame"))
                        .atMost(FRAME_MILLIS),
                Row.millis("500-node roadmap: build, against a frame", ROADMAP).atMost(FRAME_MILLIS));
    }

    private static List<Row> troubles() {
        List<Row> rows = new ArrayList<>();
        for (Trouble trouble : Trouble.values()) {
            Trial trial =
                    Trial.of("TroubleBenchmark.steps").with("trouble", trouble).with("grid", trouble.map());
            String name = trouble.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            rows.add(step(name + ": median step", trial, Figures.MEDIAN));
            rows.add((trouble == Trouble.DIGGING
                            ? step(name + ": 99.9th percentile", trial, Figures.ONE_IN_A_THOUSAND)
                            : step(name + ": second-worst step", trial, Figures.SECOND_WORST))
                    .atMost(FRAME_MILLIS / 2));
            rows.add(step(name + ": worst step", trial, Figures.WORST));
        }
        return rows;
    }

    private static Row step(String label, Trial trial, String figure) {
        return Row.of(label, "ms", results -> results.figure(trial, figure));
    }

    private static List<Row> orders(boolean oneGoal) {
        Trial trial =
                Trial.of("OrderBenchmark.steps").with("grid", "Aftershock").with("oneGoal", oneGoal);
        String name = oneGoal ? "one goal: " : "10,000 goals: ";
        return List.of(
                oneGoal
                        ? count(name + "steps until all move", trial, OrderBenchmark.ALL_MOVE)
                                .atMost(3)
                        : count(name + "steps until 99% move", trial, OrderBenchmark.MOST_MOVE)
                                .atMost(10),
                count(name + "steps until 99% have a path", trial, Figures.PLANNING_STEPS)
                        .atMost(120),
                step(name + "the host's 10,000 calls", trial, OrderBenchmark.ORDERING),
                step(name + "median step", trial, Figures.MEDIAN),
                step(name + "second-worst step", trial, Figures.SECOND_WORST),
                step(name + "worst step", trial, Figures.WORST).atMost(FRAME_MILLIS / 2));
    }

    private static Row count(String label, Trial trial, String figure) {
        return Row.of(label, "", results -> results.figure(trial, figure));
    }

    private static List<Row> edits() {
        Trial curve = Trial.of("CurveBenchmark.build");
        return List.of(
                Row.micros(
                        "Berlin_0_256: setting a cell",
                        Trial.of("EditBenchmark.flipCell").with("grid", "Berlin_0_256")),
                Row.micros(
                        "Berlin_0_256: moving a disc",
                        Trial.of("EditBenchmark.moveDisc").with("grid", "Berlin_0_256")),
                Row.micros(
                        "Berlin_0_256: moving a box",
                        Trial.of("EditBenchmark.moveBox").with("grid", "Berlin_0_256")),
                Row.ratio(
                                "build: a polygon of 10,000 corners over 1,000",
                                curve.with("corners", 10_000),
                                curve.with("corners", 1000))
                        .atMost(15));
    }

    private static List<Row> stepAgainstPeer() {
        return List.of(
                Row.millis("step, 10,000 agents, 1 thread", STEP),
                Row.millis("step, 10,000 agents, recast4j", DETOUR_CROWD),
                Row.ratio("step: speed over recast4j's", DETOUR_CROWD, STEP).atLeast(70),
                Row.ratio("step: speed of 2 threads over 1", STEP, TWO_THREADS).atLeast(1.7),
                sameState("2 threads", TWO_THREADS));
    }

    private static List<Row> kernelsAndGarbage() {
        Trial warm = TWO_THREADS.with("restart", false).countingGarbage();
        return List.of(
                Row.millis("step, 10,000 agents, scalar kernel", SCALAR),
                Row.ratio("step: scalar kernel's speed over recast4j's", DETOUR_CROWD, SCALAR),
                sameState("the scalar kernel", SCALAR),
                Row.of(
                        "gc profiler, a step, while a jam grows",
                        "B",
                        results -> results.figure(warm, "gc.alloc.rate.norm")),
                // One object a step would be 16.
                Row.of("garbage of a warm step", "B", results -> results.figure(TWO_THREADS, Figures.GARBAGE))
                        .atMost(15));
    }

    private static Row sameState(String setting, Trial trial) {
        return Row.of(
                        "state hashes that differ with " + setting,
                        "",
                        results -> results.figure(trial, Figures.HASH) == results.figure(STEP, Figures.HASH) ? 0 : 1)
                .atMost(0);
    }

    private static List<Row> scale(String kernel) {
        Trial step = STEP.with("kernel", kernel);
        Trial swarm = step.with("agents", 200_000).with("threads", 2);
        Row frame = Row.millis("step, 200,000 agents, 2 threads, " + kernel, swarm);
        return List.of(
                perAgent(kernel, CROWD),
                perAgent(kernel, 30_000),
                perAgent(kernel, 100_000),
                kernel.equals("SIMD") ? frame.atMost(FRAME_MILLIS) : frame);
    }

    private static List<Row> stepOverRelease() {
        return List.of(
                Row.overRelease("100,000 agents, SIMD", STEP.with("agents", 100_000))
                        .atLeast(1.6),
                Row.overRelease("100,000 agents, SCALAR", SCALAR.with("agents", 100_000))
                        .atLeast(1.6));
    }

    private static List<Row> cold() {
        Trial cold = Trial.of("ColdBenchmark.steps");
        return join(
                overScalar("cold JVM: worst step", cold, Figures.WORST, 1.5),
                overScalar("C1 alone: median step", Trial.of("ColdBenchmark.stepsUnderC1"), Figures.MEDIAN, 1.2));
    }

    private static List<Row> overScalar(String label, Trial trial, String figure, double most) {
        Trial simd = trial.with("kernel", "SIMD");
        Trial scalar = trial.with("kernel", "SCALAR");
        return List.of(
                step(label, simd, figure),
                Row.of(
                                label + " over the scalar kernel's",
                                "x",
                                results -> results.figure(simd, figure) / results.figure(scalar, figure))
                        .atMost(most));
    }

    private static List<Row> density(String name, Trial trial) {
        return List.of(
                Row.millis(name + ": step, 10,000 agents", trial),
                Row.millis(name + ": the same on 2 threads", trial.with("threads", 2)),
                Row.overRelease(name, trial),
                percent(name + ": share of free speed", trial, Figures.FREE_SPEED_SHARE));
    }

    private static List<Row> million(String kernel) {
        Trial step = STEP.with("kernel", kernel);
        Trial million = step.with("agents", 1_000_000);
        return List.of(
                perAgent(kernel, 1_000_000),
                Row.of(
                                "an agent's cost at 1,000,000 over 10,000, " + kernel,
                                "x",
                                results -> results.millis(million) / results.millis(step) / 100)
                        .atMost(1.5),
                Row.of(
                        "memory of an agent with its path, " + kernel,
                        "B",
                        results -> results.figure(million, Figures.BYTES_PER_AGENT)),
                Row.of(
                                "memory of an agent without a path, " + kernel,
                                "B",
                                results -> results.figure(million.with("layout", "IDLE"), Figures.BYTES_PER_AGENT))
                        .atMost(600));
    }

    private static Row perAgent(String kernel, int agents) {
        Trial trial = STEP.with("kernel", kernel).with("agents", agents);
        return Row.of(
                "an agent among " + Numbers.grouped(agents) + ", 1 thread, " + kernel,
                "ns",
                results -> 1e6 * results.millis(trial) / agents);
    }

    private static List<Row> layouts() {
        return List.of(
                Row.ratio("cost at rest over moving", STEP.with("layout", "RESTING"), STEP)
                        .atMost(0.2),
                Row.ratio(
                                "cost 100 km apart over side by side",
                                STEP.with("layout", "FAR"),
                                STEP.with("layout", "NEAR"))
                        .atMost(1.1),
                Row.ratio("cost with one huge agent over without", STEP.with("layout", "GIANT"), STEP)
                        .atMost(1.5));
    }

    private static List<Row> walls() {
        Trial steady =
                Trial.of("MapCrowdBenchmark.step").with("grid", "Aftershock").with("newGoals", false);
        Trial redirected = steady.with("newGoals", true);
        return List.of(
                Row.millis("Aftershock: step, 10,000 agents", steady),
                Row.ratio("Aftershock: cost over open ground", steady, STEP).atMost(3),
                spikes("Aftershock: p99 step over median", steady),
                spikes("Aftershock: the same when all get new goals", redirected),
                Row.millis("Aftershock: step while all get new goals", redirected));
    }

    private static Row spikes(String label, Trial trial) {
        return Row.of(label, "x", results -> results.percentile(trial, 99) / results.percentile(trial, 50))
                .atMost(2);
    }

    private static List<Row> queries(String grid) {
        Trial ours = query(grid, "SIDESTEP");
        Trial detour = query(grid, "DETOUR");
        return List.of(
                Row.micros(grid + ": query with smoothing", ours),
                Row.micros(grid + ": query, recast4j", detour),
                Row.ratio(grid + ": query speed over recast4j's", detour, ours).atLeast(5),
                Row.of(
                        grid + ": path length over recast4j's",
                        "x",
                        results -> results.figure(ours, Figures.PATH_LENGTH)
                                / results.figure(detour, Figures.PATH_LENGTH)));
    }

    private static List<Row> pathsOverRelease() {
        return List.of(
                Row.overRelease("den520d: query", query("den520d", "SIDESTEP")).atLeast(2),
                Row.overRelease("brc202d: query", query("brc202d", "SIDESTEP")).atLeast(2),
                Row.overRelease("500-node roadmap: build", ROADMAP).atLeast(2));
    }

    private static List<Row> gridSearch(String grid) {
        return List.of(
                Row.micros(grid + ": query, gdx-ai", query(grid, "GDX_AI")),
                Row.ratio(grid + ": query speed over gdx-ai's", query(grid, "GDX_AI"), query(grid, "SIDESTEP")));
    }

    private static Trial query(String grid, String library) {
        return Trial.of("QueryBenchmark.query").with("grid", grid).with("library", library);
    }

    private static List<Row> builds(String grid) {
        Trial recast = Trial.of("BuildBenchmark.recast").with("grid", grid);
        return List.of(
                Row.millis(grid + ": build", build(grid)),
                Row.millis(grid + ": build, recast4j", recast),
                Row.ratio(grid + ": build time over recast4j's", build(grid), recast)
                        .atMost(0.1));
    }

    private static List<Row> repair() {
        Trial edit = Trial.of("RepairBenchmark.edit").with("grid", "brc202d");
        return List.of(
                Row.millis("brc202d: an edit and the next query", edit),
                Row.ratio("brc202d: that time over a build's", edit, build("brc202d"))
                        .atMost(0.02),
                Row.millis("Aurora: build in a 1 GiB heap", build("Aurora")),
                Row.millis("random512-10-0: build in a 1 GiB heap", build("random512-10-0")),
                Row.millis("2,500 costly tiles in patches: build", TILES.with("ground", "PATCHES")),
                Row.millis("2,500 costly tiles at random: build", TILES.with("ground", "NOISE")));
    }

    private static Trial build(String grid) {
        return Trial.of("BuildBenchmark.sidestep").with("grid", grid);
    }

    private static List<Row> small() {
        Trial twenty = Trial.of("SmallCrowdBenchmark.step").with("threads", 1);
        return List.of(
                Row.millis("500-node roadmap: build", ROADMAP).atMost(1),
                Row.micros("500-node roadmap: query with smoothing", Trial.of("RoadmapBenchmark.query")),
                Row.micros("step, 20 agents", twenty),
                Row.ratio("20 agents: cost on 2 threads over 1", twenty.with("threads", 2), twenty)
                        .atMost(1.1),
                Row.millis("./sidestep run swap --headless", Trial.of("StartBenchmark.runSwap"))
                        .atMost(1000));
    }

    private static List<Row> wander() {
        Trial ours = Trial.of("WanderBenchmark.sidestep").with("threads", 2);
        Trial peer = Trial.of("WanderBenchmark.gdxAi");
        return List.of(
                Row.millis("step, 10,000 wanderers, 2 threads", ours).atMost(FRAME_MILLIS),
                Row.of("wanderers: garbage of a step", "B", results -> results.figure(ours, Figures.GARBAGE))
                        .atMost(15),
                Row.millis("step, 10,000 wanderers, gdx-ai, 1 thread", peer),
                percent("wanderers in a wall", ours, WanderBenchmark.IN_WALLS).atMost(0),
                percent("wanderers in a wall, gdx-ai", peer, WanderBenchmark.IN_WALLS),
                percent("wanderers who overlap", ours, WanderBenchmark.OVERLAPPING),
                percent("wanderers who overlap, gdx-ai", peer, WanderBenchmark.OVERLAPPING));
    }

    private static Row percent(String label, Trial trial, String share) {
        return Row.of(label, "%", results -> 100 * results.figure(trial, share));
    }

    private static List<Row> rooms() {
        Trial find = Trial.of("RoomsBenchmark.find").with("floor", "office_b");
        Trial next = Trial.of("NavigatorBenchmark.next").with("floor", "office_b");
        return List.of(
                Row.millis("office_b: finding the rooms", find).atMost(1000),
                Row.millis("office_b, furnished: finding the rooms", find.with("floor", "office_b_furnitures")),
                Row.micros("navigator: next waypoint", next.with("actions", false))
                        .atMost(5),
                Row.micros("navigator: next step or turn", next.with("actions", true))
                        .atMost(5));
    }

    @SafeVarargs
    private static List<Row> join(List<Row>... parts) {
        List<Row> rows = new ArrayList<>();
        for (List<Row> part : parts) {
            rows.addAll(part);
        }
        return rows;
    }
}
