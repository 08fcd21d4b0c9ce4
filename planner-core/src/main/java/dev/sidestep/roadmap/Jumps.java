package dev.sidestep.roadmap;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Planar;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Link;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/** The edges that a world's links add to a roadmap. */
public final class Jumps {

    private static final int MOST_PER_LINK = 9;
    private static final int[] NO_JUMP = {};

    private final Band band;
    private final Graph graph;
    private final Placer placer;
    private final Climber climber = new Climber();
    private final Map<Integer, IntList> nodesByLink = new TreeMap<>();
    private final IntList entrances = new IntList();
    private int[][] jumps = new int[0][];
    private double leastRate = 1;

    Jumps(Band band, Graph graph, Placer placer) {
        this.band = band;
        this.graph = graph;
        this.placer = placer;
    }

    /** The node's jump, empty unless it ends a link: the node it leads to, its cost's float bits, its link, and 1 if it may be taken this way. */
    public int[] at(int node) {
        return !entrances.isEmpty() && graph.kind(node) == NodeKind.LINK ? jumps[node] : NO_JUMP;
    }

    /** The nodes from which a jump may be taken. */
    public IntList entrances() {
        return entrances;
    }

    /** The lowest cost of a unit of distance jumped, and at most 1. */
    public double leastRate() {
        return leastRate;
    }

    /** Takes out the nodes of links that are gone or that an edit is near. */
    void retire(Placer.Scope region, IntConsumer remove) {
        nodesByLink.entrySet().removeIf(entry -> {
            Link link = band.terrain().link(entry.getKey());
            if (link != null
                    && !isNear(link.spec().from(), region)
                    && !isNear(link.spec().to(), region)) {
                return false;
            }
            for (int i = 0; i < entry.getValue().size(); i++) {
                remove.accept(entry.getValue().get(i));
            }
            return true;
        });
    }

    private boolean isNear(double[] end, Placer.Scope region) {
        double half = Planar.length(end[2] - end[0], end[3] - end[1]) / 2;
        return region.reaches((end[0] + end[2]) / 2, (end[1] + end[3]) / 2, half + 4 * band.radius());
    }

    /** Places the nodes of every link that has none. */
    void place() {
        for (Link link : band.terrain().links()) {
            nodesByLink.computeIfAbsent(link.id(), id -> place(link));
        }
        survey();
    }

    private void survey() {
        entrances.clear();
        leastRate = 1;
        for (IntList nodes : nodesByLink.values()) {
            for (int i = 0; i < nodes.size(); i++) {
                int[] jump = jumps[nodes.get(i)];
                if (jump[3] == 1) {
                    entrances.add(nodes.get(i));
                }
                double distance = graph.distance(nodes.get(i), jump[0]);
                leastRate = distance > 0 ? Math.min(leastRate, Graph.cost(jump, 0) / distance) : leastRate;
            }
        }
    }

    private IntList place(Link link) {
        double[] from = link.spec().from();
        double[] to = link.spec().to();
        double length = Math.max(
                Planar.length(from[2] - from[0], from[3] - from[1]), Planar.length(to[2] - to[0], to[3] - to[1]));
        // An odd count, so that the middle is among them.
        int count = Math.min(MOST_PER_LINK, (int) (length / (3 * band.radius()))) | 1;
        IntList nodes = new IntList();
        for (int i = 0; i < count; i++) {
            double share = (i + 0.5) / count;
            Terminal entry = pointOn(link.fromFloor(), from, share);
            Terminal exit = pointOn(link.toFloor(), to, share);
            addPair(link, entry, exit, nodes);
            if (Math.min(entry.clearance, exit.clearance) < band.radius()) {
                addPair(link, movedOffWalls(entry), movedOffWalls(exit), nodes);
            }
        }
        return nodes;
    }

    private record Terminal(int floor, double x, double y, double clearance) {}

    private Terminal pointOn(int floorOfMiddle, double[] end, double share) {
        double x = end[0] + share * (end[2] - end[0]);
        double y = end[1] + share * (end[3] - end[1]);
        int floor = band.floors().trace(floorOfMiddle, (end[0] + end[2]) / 2, (end[1] + end[3]) / 2, x, y);
        return new Terminal(floor, x, y, band.on(floor).clearance(x, y));
    }

    private Terminal movedOffWalls(Terminal point) {
        climber.start(point.floor, point.x, point.y, point.clearance);
        boolean rising = point.clearance > 0;
        for (int i = 0; i < 5 && rising && climber.clearance() < band.radius(); i++) {
            rising = climber.step(band, 1.05 * band.radius() - climber.clearance());
        }
        return new Terminal(climber.floor(), climber.x(), climber.y(), climber.clearance());
    }

    private void addPair(Link link, Terminal entry, Terminal exit, IntList nodes) {
        if (Math.min(entry.clearance, exit.clearance) < band.least()) {
            return;
        }
        int a = placer.add(NodeKind.LINK, entry.floor, entry.x, entry.y, entry.clearance);
        int b = placer.add(NodeKind.LINK, exit.floor, exit.x, exit.y, exit.clearance);
        pair(
                link.id(),
                a,
                b,
                (float) link.spec().costOr(graph.distance(a, b)),
                link.spec().isOneWay(),
                nodes);
    }

    private void pair(int link, int a, int b, float cost, boolean oneWay, IntList nodes) {
        if (jumps.length < graph.limit()) {
            jumps = Arrays.copyOf(jumps, 2 * graph.limit());
        }
        jumps[a] = new int[] {b, Float.floatToRawIntBits(cost), link, 1};
        jumps[b] = new int[] {a, Float.floatToRawIntBits(cost), link, oneWay ? 0 : 1};
        nodes.add(a);
        nodes.add(b);
    }

    void write(Encoder out) {
        out.writeInt(nodesByLink.size());
        nodesByLink.forEach((link, nodes) -> {
            out.writeInt(link);
            out.writeInt(nodes.size() / 2);
            for (int i = 0; i < nodes.size(); i += 2) {
                out.writeInt(nodes.get(i));
                out.writeInt(nodes.get(i + 1));
                out.writeFloat(Graph.cost(jumps[nodes.get(i)], 0));
                out.writeBoolean(jumps[nodes.get(i + 1)][3] == 0);
            }
        });
    }

    void read(Decoder in) {
        jumps = new int[graph.limit()][];
        for (int links = in.readCount(Integer.BYTES); links > 0; links--) {
            int link = in.readInt(0, band.terrain().nextLinkId() - 1);
            IntList nodes = new IntList();
            in.require(nodesByLink.put(link, nodes) == null, "a link is there twice");
            for (int pairs = in.readCount(Integer.BYTES); pairs > 0; pairs--) {
                int a = in.readInt(0, graph.limit() - 1);
                int b = in.readInt(0, graph.limit() - 1);
                float cost = in.readFloat();
                in.require(a != b && jumps[a] == null && jumps[b] == null && cost >= 0, "a link makes no sense");
                pair(link, a, b, cost, in.readBoolean(), nodes);
            }
        }
        for (int node = 0; node < graph.limit(); node++) {
            in.require((graph.kind(node) == NodeKind.LINK) == (jumps[node] != null), "a link has lost an end");
        }
        survey();
    }
}
