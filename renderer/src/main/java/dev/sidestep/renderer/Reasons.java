package dev.sidestep.renderer;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Inspection;
import dev.sidestep.path.Narrows;
import dev.sidestep.path.Obstruction;
import dev.sidestep.world.Area;
import dev.sidestep.world.Link;
import dev.sidestep.world.Spot;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks a crowd why its agents are held up, no more often than is needed, and sketches the answers. */
public final class Reasons {
    private static final int MOST_WAITS = 100;
    private static final int MOST_OBSTRUCTIONS = 8;
    private static final int MOST_REMEMBERED = 64;
    /** Immovable agents come and go with no edit, so an answer serves for no more of the crowd's time than this. */
    private static final double FRESH_SECONDS = 2;
    /** On a large map an answer is dear, and while the world keeps changing it may take only a tenth of the time. */
    private static final long DEAR_NANOS = 20_000_000;

    private static final int REST_FACTOR = 9;

    private static final Set<AgentStatus> HELD_UP =
            EnumSet.of(AgentStatus.WAITING, AgentStatus.YIELDING, AgentStatus.STUCK);

    private record Question(Agent agent, @Nullable Spot goal, double radius) {}

    private record Answer(@Nullable Obstruction obstruction, long revision, double time, double x, double y) {}

    private final Map<Question, Answer> answers = new HashMap<>();
    private @Nullable Crowd asked;
    private long restsUntil = System.nanoTime();

    /** What keeps an agent from its goal, if it is {@linkplain Inspection#isCutOff cut off}. */
    public @Nullable Obstruction obstruction(Crowd crowd, Agent agent) {
        if (!crowd.inspection().isCutOff(agent)) {
            return null;
        }
        Question question = new Question(agent, agent.followed() == null ? agent.goal() : null, agent.radius());
        Answer known = answers.get(question);
        boolean isRenewal = known != null;
        if (known == null || (isStale(known, crowd, agent) && System.nanoTime() - restsUntil >= 0)) {
            long start = System.nanoTime();
            if (answers.size() >= MOST_REMEMBERED || !crowd.equals(asked)) {
                answers.clear();
                asked = crowd;
            }
            known = new Answer(
                    crowd.inspection().obstruction(agent),
                    crowd.world().revision(),
                    crowd.time(),
                    agent.x(),
                    agent.y());
            answers.put(question, known);
            long cost = System.nanoTime() - start;
            restsUntil = isRenewal && cost > DEAR_NANOS ? start + (1 + REST_FACTOR) * cost : restsUntil;
        }
        return known.obstruction();
    }

    private static boolean isStale(Answer known, Crowd crowd, Agent agent) {
        return known.revision() != crowd.world().revision()
                || crowd.time() - known.time() > FRESH_SECONDS
                || Math.hypot(agent.x() - known.x(), agent.y() - known.y()) > 8 * agent.radius();
    }

    void collect(Crowd crowd, Map<Integer, Integer> waits, Map<Integer, Obstruction> obstructions) {
        int askedWhom = 0;
        int askedWhy = 0;
        Inspection inspection = crowd.inspection();
        for (Agent agent : crowd.agents()) {
            Agent other =
                    HELD_UP.contains(agent.status()) && askedWhom++ < MOST_WAITS ? inspection.waitsFor(agent) : null;
            Obstruction why =
                    inspection.isCutOff(agent) && askedWhy++ < MOST_OBSTRUCTIONS ? obstruction(crowd, agent) : null;
            if (other != null) {
                waits.put(agent.id(), other.id());
            }
            if (why != null) {
                obstructions.put(agent.id(), why);
            }
        }
    }

    static void sketch(Workings workings, Frame frame, Camera camera, Sketch sketch) {
        workings.waits.forEach(
                (id, other) -> sketchWait(frame, frame.indexOf(id), frame.indexOf(other), camera, sketch));
        workings.obstructions.forEach((id, why) -> {
            int i = frame.indexOf(id);
            if (i >= 0) {
                sketch(why, frame.radius(i), camera, sketch);
            }
        });
    }

    /** An arrow from one agent to the one that it waits for, by their indexes in the frame. With -1 for either, nothing. */
    public static void sketchWait(Frame frame, int from, int to, Camera camera, Sketch sketch) {
        if (from < 0 || to < 0) {
            return;
        }
        double dx = frame.x(to) - frame.x(from);
        double dy = frame.y(to) - frame.y(from);
        double length = Math.max(Math.hypot(dx, dy), camera.point());
        double reach = 1 - Math.min(0.4, 0.6 * frame.radius(to) / length);
        Spot tip =
                frame.scenery().levels().walk(frame.spot(to), frame.x(from) + reach * dx, frame.y(from) + reach * dy);
        double head = 7 * camera.point() / length;
        // White first, so that it reads over agents of any colour.
        for (int colour : new int[] {Palette.WHITE, Palette.VERMILION}) {
            double width = colour == Palette.WHITE ? 4 : 2;
            sketch.way(frame.spot(from), tip, width, colour);
            sketch.on(tip.floor())
                    .arrow(
                            tip.x() - 2 * head * dx,
                            tip.y() - 2 * head * dy,
                            tip.x(),
                            tip.y(),
                            head * length,
                            width,
                            colour);
        }
    }

    /** Marks what stops a body of this radius, and the gap that a smaller one would get through, with that one in it. */
    public static void sketch(Obstruction why, double radius, Camera camera, Sketch sketch) {
        Spot place = why.place();
        Area area = why.area();
        Link link = why.link();
        Narrows gap = why.narrows();
        if (area != null) {
            sketch.on(area.floor()).outline(area.shape(), 3, Palette.VERMILION);
        }
        if (link != null) {
            sketch(link, 3, Palette.VERMILION, sketch);
        }
        if (gap != null) {
            sketch.on(gap.floor())
                    .disc(gap.middle().x(), gap.middle().y(), why.largestRadius(), Palette.fade(Palette.GREEN, 0.35));
            sketch.arrow(gap.ax(), gap.ay(), gap.bx(), gap.by(), 6 * camera.point(), 3, Palette.VERMILION);
            sketch.arrow(gap.bx(), gap.by(), gap.ax(), gap.ay(), 6 * camera.point(), 3, Palette.VERMILION);
        }
        // On a large map the body is a speck, so a halo leads the eye to it.
        sketch.on(place.floor()).ring(place.x(), place.y(), radius, 1.5, Palette.VERMILION);
        sketch.ring(
                place.x(),
                place.y(),
                Math.max(radius + 4 * camera.point(), 12 * camera.point()),
                5,
                Palette.fade(Palette.VERMILION, 0.3));
    }

    /** A line from the middle of one end of a link to that of the other. */
    public static void sketch(Link link, double width, int colour, Sketch sketch) {
        sketch.way(
                middle(link.fromFloor(), link.spec().from()),
                middle(link.toFloor(), link.spec().to()),
                width,
                colour);
    }

    private static Spot middle(int floor, double[] end) {
        return new Spot(floor, (end[0] + end[2]) / 2, (end[1] + end[3]) / 2);
    }
}
