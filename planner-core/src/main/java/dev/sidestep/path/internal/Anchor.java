package dev.sidestep.path.internal;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.MinHeap;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.PointList;
import dev.sidestep.roadmap.Band;
import dev.sidestep.roadmap.Climber;
import dev.sidestep.roadmap.Graph;
import dev.sidestep.roadmap.Outlook;
import dev.sidestep.roadmap.Roadmap;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.internal.CostField;
import java.util.Arrays;

/** A query's start or goal, and the roadmap nodes that it can walk to. */
final class Anchor {
    private static final int SECTORS = Outlook.SECTORS;
    private static final int CANDIDATES = 28;
    private static final int MORE_CANDIDATES = 60;
    private static final int MOST_STEPS = 4096;
    private static final int MOST_DOORSTEPS = 4;

    static final int DIRECT = -1;

    /** From the point itself to where the straight ways to the nodes begin. */
    final PointList lead = new PointList();

    final IntList nodes = new IntList();
    /** Points just within cheaper ground near it, by way of which it may be joined too. */
    final PointList doorsteps = new PointList();
    /** For each node, the doorstep from which it is seen, or {@link #DIRECT}. */
    final IntList ways = new IntList();

    private final CostField.Scratch scratch = new CostField.Scratch();
    private final PointList cheaper = new PointList();
    private final MinHeap order = new MinHeap();
    private int firstNode;
    private int floor;
    private double x;
    private double y;

    private final Outlook outlook = new Outlook();
    private final Climber climber = new Climber();

    void place(int onFloor, double atX, double atY) {
        lead.clear();
        lead.addOn(onFloor, atX, atY);
        detach();
    }

    /** Forgets all but the point itself. */
    void restart() {
        place(lead.floor(0), lead.x(0), lead.y(0));
    }

    private void detach() {
        nodes.clear();
        ways.clear();
        doorsteps.clear();
    }

    int floor(int way) {
        return way == DIRECT ? lead.lastFloor() : doorsteps.floor(way);
    }

    double x(int way) {
        return way == DIRECT ? lead.lastX() : doorsteps.x(way);
    }

    double y(int way) {
        return way == DIRECT ? lead.lastY() : doorsteps.y(way);
    }

    /** Finds nodes in sight in each direction, up to about {@code most} of them. */
    void attach(Roadmap roadmap, double radius, int most) {
        detach();
        attach(roadmap, radius, most, DIRECT);
    }

    /** Finds one node in sight in each of a few directions, among the very nearest. */
    void attachHastily(Roadmap roadmap, double radius) {
        detach();
        firstNode = 0;
        floor = lead.lastFloor();
        x = lead.lastX();
        y = lead.lastY();
        outlook.survey(roadmap.graph(), floor, x, y, SECTORS);
        for (int turn = 0; turn < SECTORS && nodes.size() < 2; turn++) {
            if (take(roadmap, outlook.nearest(3 * turn % SECTORS, 0), radius)) {
                ways.add(DIRECT);
            }
        }
    }

    /** Joins it by way of the nearest cheaper ground within reach as well, since a border's nodes may be far apart. */
    void addDoorsteps(Roadmap roadmap, double radius, double reach) {
        Band band = roadmap.band().on(lead.lastFloor());
        band.terrain().costs().cheaperGroundNear(lead.lastX(), lead.lastY(), reach, 0.05 * radius, scratch, cheaper);
        order.clear();
        for (int i = 0; i < cheaper.size(); i++) {
            order.add(Planar.length(cheaper.x(i) - lead.lastX(), cheaper.y(i) - lead.lastY()), i);
        }
        for (int tries = 0; tries < MOST_DOORSTEPS && !order.isEmpty(); tries++) {
            int nearest = order.pop();
            if (band.isClear(lead.lastX(), lead.lastY(), cheaper.x(nearest), cheaper.y(nearest), radius)) {
                doorsteps.addOn(
                        band.floors()
                                .trace(
                                        lead.lastFloor(),
                                        lead.lastX(),
                                        lead.lastY(),
                                        cheaper.x(nearest),
                                        cheaper.y(nearest)),
                        cheaper.x(nearest),
                        cheaper.y(nearest));
                attach(roadmap, radius, Integer.MAX_VALUE, doorsteps.size() - 1);
            }
        }
    }

    private void attach(Roadmap roadmap, double radius, int most, int way) {
        firstNode = nodes.size();
        floor = floor(way);
        x = x(way);
        y = y(way);
        int served = 0;
        boolean small = !roadmap.landmarks().isReady();
        // The nodes along an area's sides would crowd out those at its corners.
        int fewest = roadmap.band().terrain().costs().isFlat() && !small ? CANDIDATES : MORE_CANDIDATES;
        for (int wanted = fewest; wanted <= 4 * fewest && nodes.size() < most && !surrounds(served); wanted *= 4) {
            outlook.survey(roadmap.graph(), floor, x, y, wanted);
            for (int sector = 0; sector < SECTORS && nodes.size() < most; sector++) {
                if ((served >> sector & 1) == 0) {
                    boolean near = take(roadmap, outlook.nearest(sector, 0), radius)
                            || take(roadmap, outlook.nearest(sector, 1), radius);
                    boolean bend = take(roadmap, outlook.bend(sector, 0), radius)
                            || take(roadmap, outlook.bend(sector, 1), radius);
                    served |= near || bend ? 1 << sector : 0;
                }
            }
            // A small roadmap has few ways to choose from, so one corner missed behind nearer ones can mean a detour.
            for (int i = 0; small && i < outlook.size() && nodes.size() < most; i++) {
                take(roadmap, outlook.bendAt(roadmap.graph(), i), radius);
            }
        }
        while (ways.size() < nodes.size()) {
            ways.add(way);
        }
    }

    private boolean take(Roadmap roadmap, int node, double radius) {
        Graph graph = roadmap.graph();
        if (node == Outlook.NONE || graph.clearance(node) < radius) {
            return false;
        }
        for (int i = firstNode; i < nodes.size(); i++) {
            if (nodes.get(i) == node) {
                return true;
            }
        }
        double distance = Planar.length(graph.x(node) - x, graph.y(node) - y);
        boolean inSight = graph.isLevelWith(node, floor, x, y)
                && (distance + 1.001 * radius < 0.999 * graph.clearance(node)
                        || roadmap.band().on(floor).isClear(x, y, graph.x(node), graph.y(node), radius));
        if (inSight) {
            nodes.add(node);
        }
        return inSight;
    }

    /** Whether two of the directions are about opposite. Until then, a corridor's other end may be missing. */
    private static boolean surrounds(int served) {
        int twice = served | served << SECTORS;
        return (served & (twice >> SECTORS / 2 | twice >> SECTORS / 2 - 1)) != 0;
    }

    /** Leads on to the summit above the point, which a complete roadmap is sure to serve. */
    void climb(Roadmap roadmap) {
        Band band = roadmap.band().on(lead.lastFloor());
        double clearance =
                band.terrain().outlines().clearance(lead.lastX(), lead.lastY(), Double.POSITIVE_INFINITY, band.team());
        climber.start(lead.lastFloor(), lead.lastX(), lead.lastY(), clearance);
        for (int steps = 0; clearance > 0 && steps < MOST_STEPS && climber.step(band); steps++) {
            lead.addOn(climber.floor(), climber.x(), climber.y());
        }
    }

    void appendDoorstep(int way, PointList path) {
        if (way != DIRECT) {
            path.add(doorsteps, way);
        }
    }

    boolean sees(Anchor other, Roadmap roadmap, double radius) {
        return roadmap.band().joins(lead, lead.size() - 1, other.lead, other.lead.size() - 1, radius);
    }

    void write(Encoder out) {
        lead.write(out);
        doorsteps.write(out);
        nodes.write(out);
        Arrays.stream(ways.toArray()).forEach(out::writeInt);
    }

    void read(Decoder in, Graph graph) {
        lead.read(in);
        in.require(lead.size() > 0, "a search has no end");
        doorsteps.read(in);
        nodes.read(in, graph.limit());
        ways.clear();
        while (ways.size() < nodes.size()) {
            ways.add(in.readInt(DIRECT, doorsteps.size() - 1));
        }
    }
}
