package dev.sidestep.steering;

import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Planar;
import dev.sidestep.geometry.Trig;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * What a behaviour knows of one agent in one step: its body, its senses and its memory. Each sense
 * returns a reused object, good until the next call for a sense or to {@link #ask}.
 */
public final class Situation {
    static final int RESERVED_MEMORY = 1;
    private static final long RANDOM_MASK = (1L << 52) - 1;

    private final World world;
    private final Others others;
    private final Body self = new Body();
    private final Body located = new Body();
    private final Neighbours neighbours = new Neighbours();
    private final Vision vision = new Vision();
    private final Whiskers whiskers = new Whiskers();
    private final Outlines outlines = new Outlines();
    private final Helm helm = new Helm();
    private final Vector2d spare = new Vector2d();
    private final List<ContextMap> maps = new ArrayList<>();
    private double[] memory = {};
    private int memoryStart;
    private int memorySize;
    private int depth;
    private double seconds;
    private double headingX;
    private double headingY;
    private double facing;
    private boolean looked;
    private @Nullable ContextMap lastMap;

    Situation(World world, Others others) {
        this.world = world;
        this.others = others;
    }

    void begin(Body body, double[] memory, double seconds) {
        self.set(body);
        this.memory = memory;
        this.seconds = seconds;
        memoryStart = RESERVED_MEMORY;
        memorySize = memory.length - RESERVED_MEMORY;
        depth = 0;
        headingX = Trig.cos(body.heading());
        headingY = Trig.sin(body.heading());
        facing = Double.NaN;
        looked = false;
        lastMap = null;
        whiskers.reset(0, 0);
    }

    /** The agent's body, to be read only. */
    public Body self() {
        return self;
    }

    public World world() {
        return world;
    }

    /** The length of this step. */
    public double seconds() {
        return seconds;
    }

    public double headingX() {
        return headingX;
    }

    public double headingY() {
        return headingY;
    }

    /** The other bodies whose discs come within range of the agent's centre, seen or not. */
    public Neighbours neighbours(double range) {
        neighbours.reset(self, Checks.positive("range", range));
        others.near(self.x(), self.y(), range, neighbours);
        return neighbours;
    }

    /** What is visible in a cone about the heading; the angle is the whole opening. */
    public Vision vision(double range, double angle) {
        looked = true;
        return vision.look(world, others, self, range, angle);
    }

    /** Rays against static obstacles, spread evenly from right to left about the heading. */
    public Whiskers whiskers(int count, double spread, double range) {
        return whiskers.cast(world, self, count, spread, range);
    }

    /** A target's position and velocity, or null if it is absent. The range bounds the search for the nearest. */
    public @Nullable Body locate(Target target, double range) {
        if (target instanceof Target.Point point) {
            return located.position(point.x(), point.y()).velocity(0, 0);
        }
        if (target instanceof Target.Other other) {
            neighbours.reset(self, Double.POSITIVE_INFINITY);
            others.find(other.id(), neighbours);
        } else {
            neighbours(range);
        }
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < neighbours.size(); i++) {
            double distance = Planar.length(neighbours.x(i) - self.x(), neighbours.y(i) - self.y());
            if (distance < least || (distance == least && nearest >= 0 && neighbours.id(i) < neighbours.id(nearest))) {
                least = distance;
                nearest = i;
            }
        }
        return nearest < 0
                ? null
                : located.position(neighbours.x(nearest), neighbours.y(nearest))
                        .velocity(neighbours.velocityX(nearest), neighbours.velocityY(nearest));
    }

    /** The agent's own next random number, from 0 up to 1. It depends on the seed and its id alone. */
    public double random() {
        long state = ((long) memory[0] + 1) & RANDOM_MASK;
        memory[0] = (double) state;
        return Mix.unit(0, state);
    }

    /** One of the numbers that the behaviour asked for in {@link Behavior#memorySize}. */
    public double recall(int index) {
        return memory[cell(index)];
    }

    public void remember(int index, double value) {
        memory[cell(index)] = Checks.finite("a remembered value", value);
    }

    /** Asks a part of a composite behaviour, whose memory starts at the given index of the caller's. */
    public boolean ask(Behavior part, int firstIndex, Vector2d wanted) {
        int outerSize = enter(firstIndex, part.memorySize());
        boolean opinion = part.steer(this, wanted.zero());
        leave(firstIndex, outerSize);
        return opinion;
    }

    void apply(Influence part, int firstIndex, ContextMap map, double weight) {
        int outerSize = enter(firstIndex, part.memorySize());
        part.apply(this, map, weight);
        leave(firstIndex, outerSize);
    }

    private int enter(int firstIndex, int size) {
        int outerSize = memorySize;
        memoryStart += Objects.checkFromIndexSize(firstIndex, size, outerSize);
        memorySize = size;
        depth++;
        return outerSize;
    }

    private void leave(int firstIndex, int outerSize) {
        memoryStart -= firstIndex;
        memorySize = outerSize;
        depth--;
    }

    private int cell(int index) {
        if (index < 0 || index >= memorySize) {
            throw new IllegalArgumentException(
                    "memory index is " + index + ", but the behaviour's memorySize() is " + memorySize);
        }
        return memoryStart + index;
    }

    static double firstRandomState(long seed, int id) {
        return (double) (Mix.hash(Mix.hash(0, seed), id) & RANDOM_MASK);
    }

    /** Whether the behaviour now running is a part of another, which has the last word. */
    boolean isPart() {
        return depth > 0;
    }

    /** Turns the body this way rather than toward its velocity, so that it can stand or back away. */
    void face(double heading) {
        facing = heading;
    }

    double facing() {
        return facing;
    }

    /** A cleared map. Each depth has its own, since a part of a context may be a context too. */
    ContextMap map(Compass compass) {
        while (maps.size() <= depth) {
            maps.add(new ContextMap(compass));
        }
        return maps.get(depth).reset(compass);
    }

    void decidedBy(ContextMap map) {
        lastMap = map;
    }

    Outlines outlines(double range) {
        return outlines.gatherBarriers(world, self, range);
    }

    Whiskers blankWhiskers(int count, double range) {
        return whiskers.reset(count, range);
    }

    Helm helm() {
        return helm;
    }

    Vector2d spareVector() {
        return spare;
    }

    Insight insight() {
        return new Insight(looked ? vision.cone() : null, whiskers.ends(self), lastMap == null ? null : lastMap.copy());
    }
}
