package dev.sidestep.renderer;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Inspection;
import dev.sidestep.crowd.Passage;
import dev.sidestep.path.Obstruction;
import dev.sidestep.steering.Insight;
import dev.sidestep.world.Spot;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A copy of what a crowd had in mind at one step, for the layers that were on. Each part has a budget, so none can swamp a frame. */
final class Workings {
    static final Workings NONE = new Workings();
    /** The layers that need it. */
    static final Set<Layer> LAYERS = EnumSet.of(
            Layer.PATHS, Layer.PASSAGES, Layer.SENSES, Layer.TRAFFIC, Layer.JOINT_PLANS, Layer.TREES, Layer.REASONS);

    private static final int MOST_PATHS = 300;
    private static final int MOST_ASKED_FOR_SENSES = 16;
    private static final int MOST_BRANCHES = 20_000;
    /** Trees change rarely and are dear to copy, so a copy serves for this long. */
    private static final double TREE_SECONDS = 0.5;
    /** A generous figure for a point, a passage or an entry of a map, with what holds it. */
    private static final int BYTES_AN_ITEM = 48;

    /** By agent. */
    final Map<Integer, List<Spot>> paths = new LinkedHashMap<>();

    final Map<Integer, List<Spot>> jointPlans = new LinkedHashMap<>();
    final Map<Integer, Insight> senses = new LinkedHashMap<>();
    final Map<Integer, Integer> waits = new LinkedHashMap<>();
    final Map<Integer, Obstruction> obstructions = new LinkedHashMap<>();
    /** By floor. */
    final Map<Integer, List<Passage>> passages = new LinkedHashMap<>();

    List<Inspection.Load> traffic = List.of();
    List<List<Inspection.Branch>> trees = List.of();

    private final Set<Layer> layers = EnumSet.noneOf(Layer.class);
    private double treesAt = Double.NaN;
    private long items;

    private Workings() {}

    /** The trees of the last copy are used again if they are fresh. */
    Workings(Crowd crowd, Set<Layer> wanted, Reasons reasons, Workings last) {
        wanted.stream().filter(LAYERS::contains).forEach(layers::add);
        for (Layer layer : layers) {
            switch (layer) {
                case PATHS -> copyPaths(crowd.agents());
                case PASSAGES -> copyPassages(crowd);
                case SENSES -> copySenses(crowd.agents());
                case TRAFFIC -> traffic = crowd.inspection().traffic();
                case JOINT_PLANS -> copyJointPlans(crowd);
                case TREES -> copyTrees(crowd, last);
                default -> reasons.collect(crowd, waits, obstructions);
            }
        }
        items += 2L * traffic.size() + waits.size() + 4L * obstructions.size();
        items += Stream.of(paths, jointPlans, passages)
                .flatMap(map -> map.values().stream())
                .mapToLong(list -> 2 + list.size())
                .sum();
        items += trees.stream().mapToLong(tree -> 2L * tree.size()).sum();
    }

    /** Whether it has all that these layers need. */
    boolean serves(Set<Layer> wanted) {
        return wanted.stream().allMatch(layer -> layers.contains(layer) || !LAYERS.contains(layer));
    }

    long bytes() {
        return BYTES_AN_ITEM * items;
    }

    private void copyPaths(List<Agent> agents) {
        int every = agents.size() / (MOST_PATHS + 1) + 1;
        for (Agent agent : agents) {
            if (agent.id() % every == 0 && !agent.hasArrived()) {
                paths.put(agent.id(), agent.remainingSpots());
            }
        }
    }

    private void copyPassages(Crowd crowd) {
        for (int floor = 0; floor < crowd.world().floors().size(); floor++) {
            List<Passage> found = crowd.passages(floor);
            if (!found.isEmpty()) {
                passages.put(floor, found);
            }
        }
    }

    private void copySenses(List<Agent> agents) {
        agents.stream()
                .filter(agent -> agent.behavior() != null)
                .limit(MOST_ASKED_FOR_SENSES)
                .forEachOrdered(agent -> {
                    Insight insight = senses.isEmpty() ? agent.insight() : null;
                    if (insight != null
                            && (insight.cone() != null || insight.whiskers().length > 0 || insight.context() != null)) {
                        senses.put(agent.id(), insight);
                        items += 16
                                + (insight.cone() == null
                                        ? 0
                                        : (insight.cone().outline().length
                                                        + insight.cone().seen().length)
                                                / 6);
                    }
                });
    }

    private void copyJointPlans(Crowd crowd) {
        Inspection inspection = crowd.inspection();
        for (Agent agent : crowd.agents()) {
            List<Spot> places = inspection.jointPlan(agent);
            if (!places.isEmpty() && jointPlans.size() < MOST_PATHS) {
                jointPlans.put(agent.id(), places);
            }
        }
    }

    private void copyTrees(Crowd crowd, Workings last) {
        if (crowd.time() >= last.treesAt && crowd.time() < last.treesAt + TREE_SECONDS && !last.trees.isEmpty()) {
            trees = last.trees;
            treesAt = last.treesAt;
            return;
        }
        List<List<Inspection.Branch>> all = crowd.inspection().searchTrees();
        trees = all.stream()
                .map(tree -> List.copyOf(tree.subList(0, Math.min(tree.size(), MOST_BRANCHES / all.size()))))
                .toList();
        treesAt = crowd.time();
    }
}
