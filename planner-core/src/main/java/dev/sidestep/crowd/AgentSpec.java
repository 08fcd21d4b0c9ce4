package dev.sidestep.crowd;

import dev.sidestep.engine.state.AgentState;
import dev.sidestep.engine.state.AgentTraits;
import dev.sidestep.geometry.Checks;
import dev.sidestep.geometry.Mix;
import dev.sidestep.geometry.Trig;
import dev.sidestep.steering.Behavior;
import dev.sidestep.world.Spot;
import dev.sidestep.world.internal.Floors;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Describes an agent to add. Immutable; each setting returns a copy, or throws {@link
 * IllegalArgumentException}. Lengths are in the world's units and times in seconds; all of the
 * crowd's own ranges and delays follow from the radius and the speed.
 */
public final class AgentSpec {

    private static final double USUAL_RADIUS = 0.25;
    private static final double USUAL_SPEED = 1.4;
    private static final double TOP_SPEED_FACTOR = 1.3;

    /** Keeps the draw of a speed apart from an agent's other draws. */
    private static final long SPEED_DRAW = 0x5eedL;

    final int floor;
    final double x;
    final double y;
    double radius = Double.NaN;
    double speed = Double.NaN;
    double timeGap = Double.NaN;

    @Nullable
    Preset preset;

    double maxSpeed = Double.NaN;
    int goalFloor = Floors.NONE;
    double goalX = Double.NaN;
    double goalY = Double.NaN;
    double heading = Double.NaN;
    OnArrival onArrival = OnArrival.STAY;
    Avoidance avoidance = Avoidance.FULL;
    Control control = Control.CROWD;
    double maxAcceleration = Double.POSITIVE_INFINITY;
    double maxTurnRate = Double.POSITIVE_INFINITY;
    int layer;
    int avoids = AgentState.ALL_LAYERS;
    long userValue;
    int team;
    int priority;
    boolean immovable;

    @Nullable
    Behavior behavior;

    private AgentSpec(int floor, double x, double y) {
        this.floor = floor;
        this.x = x;
        this.y = y;
    }

    /** An idle agent of radius 0.25 and speed 1.4. */
    public static AgentSpec at(double x, double y) {
        Checks.point(x, y);
        return new AgentSpec(Floors.NONE, x, y);
    }

    /** The same on a given floor. Without one, a point must lie on just one floor. */
    public static AgentSpec at(Spot place) {
        return new AgentSpec(place.floor(), place.x(), place.y());
    }

    /**
     * Gives it the preset's radius and time gap, and a speed drawn by the crowd's seed and its id. Any of those that is set,
     * before or after this, wins.
     */
    public AgentSpec preset(Preset value) {
        return with(copy -> copy.preset = Objects.requireNonNull(value, "preset"));
    }

    /**
     * The seconds that it stays behind whoever goes its way just ahead, so that it slows as a crowd gets denser. It is 0
     * unless set: the agent then closes up as far as is safe.
     */
    public AgentSpec timeGap(double seconds) {
        return with(copy -> copy.timeGap = Checks.notNegative("timeGap", seconds));
    }

    public AgentSpec radius(double value) {
        return with(copy -> copy.radius = Checks.positive("radius", value));
    }

    /** The speed that it prefers. */
    public AgentSpec speed(double value) {
        return with(copy -> copy.speed = Checks.positive("speed", value));
    }

    /** The speed that it never exceeds: 1.3 times the preferred one unless set. */
    public AgentSpec maxSpeed(double value) {
        return with(copy -> copy.maxSpeed = Checks.positive("maxSpeed", value));
    }

    /** Where it goes, in place of any behaviour. */
    public AgentSpec goal(double toX, double toY) {
        Checks.point(toX, toY);
        return goal(Floors.NONE, toX, toY);
    }

    public AgentSpec goal(Spot place) {
        return goal(place.floor(), place.x(), place.y());
    }

    private AgentSpec goal(int toFloor, double toX, double toY) {
        return with(copy -> {
            copy.goalFloor = toFloor;
            copy.goalX = toX;
            copy.goalY = toY;
            copy.behavior = null;
        });
    }

    /** What steers it, in place of any goal. */
    public AgentSpec behavior(Behavior value) {
        return with(copy -> {
            copy.behavior = Objects.requireNonNull(value, "behavior");
            copy.goalX = Double.NaN;
        });
    }

    /** The way it faces at first, in radians counter-clockwise from +x: toward its goal unless set. */
    public AgentSpec heading(double radians) {
        return with(copy -> copy.heading = Checks.coordinate("heading", radians));
    }

    public AgentSpec onArrival(OnArrival value) {
        return with(copy -> copy.onArrival = Objects.requireNonNull(value, "onArrival"));
    }

    public AgentSpec avoidance(Avoidance value) {
        return with(copy -> copy.avoidance = Objects.requireNonNull(value, "avoidance"));
    }

    /** Its team, from 0 to 31, which decides the areas that are closed to it. */
    public AgentSpec team(int value) {
        return with(copy -> copy.team = Checks.team(value));
    }

    /** Of two travellers, the one with the lower priority gives way. It is 0 unless set. */
    public AgentSpec priority(int value) {
        return with(copy -> copy.priority = value);
    }

    /** See {@link Agent#setImmovable}. */
    public AgentSpec immovable() {
        return with(copy -> copy.immovable = true);
    }

    public AgentSpec control(Control value) {
        return with(copy -> copy.control = Objects.requireNonNull(value, "control"));
    }

    /** In units a second squared; unlimited unless set. Only the guard exceeds it, and {@linkplain CrowdEventType#LIMIT_EXCEEDED reports} that. */
    public AgentSpec maxAcceleration(double value) {
        return with(copy -> copy.maxAcceleration = limit("maxAcceleration", value));
    }

    /**
     * In radians a second; unlimited unless set. With a limit the agent goes the way it faces, and turns
     * on the spot if it must. Only the guard moves it sideways, and {@linkplain CrowdEventType#LIMIT_EXCEEDED reports} that.
     */
    public AgentSpec maxTurnRate(double value) {
        return with(copy -> copy.maxTurnRate = limit("maxTurnRate", value));
    }

    /** Its layer, from 0 to 31: 0 unless set. */
    public AgentSpec layer(int value) {
        return with(copy -> copy.layer = layerIn(value));
    }

    /**
     * The layers whose agents it avoids, with bit n for layer n: all unless set. It always avoids
     * walls. Two agents are sure never to overlap only if each avoids the other.
     */
    public AgentSpec avoids(int layers) {
        return with(copy -> copy.avoids = layers);
    }

    /** A number for the host's own use, such as that of an entity. Snapshots keep it. */
    public AgentSpec userValue(long value) {
        return with(copy -> copy.userValue = value);
    }

    double timeGap() {
        return givenOr(timeGap, preset == null ? 0 : preset.timeGap());
    }

    private static double givenOr(double given, double usual) {
        return Double.isNaN(given) ? usual : given;
    }

    AgentTraits traits(long seed, int id) {
        double preferred = givenOr(
                speed,
                preset == null
                        ? USUAL_SPEED
                        : preset.leastSpeed()
                                + (preset.mostSpeed() - preset.leastSpeed()) * Mix.unit(seed ^ SPEED_DRAW, id));
        double top = givenOr(maxSpeed, TOP_SPEED_FACTOR * preferred);
        return new AgentTraits(
                givenOr(radius, preset == null ? USUAL_RADIUS : preset.radius()),
                preferred,
                top,
                maxAcceleration,
                maxTurnRate,
                onArrival,
                avoidance,
                control,
                team,
                priority,
                layer,
                avoids,
                immovable,
                userValue);
    }

    /** The way it faces at first: as given, else at random for a behaviour, else toward its goal. */
    double firstHeading(long seed, int id) {
        if (!Double.isNaN(heading)) {
            return Trig.wrap(heading);
        } else if (behavior != null) {
            return Trig.TURN * (Mix.unit(~seed, id) - 0.5);
        }
        return Double.isNaN(goalX) ? 0 : Trig.atan2(goalY - y, goalX - x);
    }

    static double limit(String name, double value) {
        return value == Double.POSITIVE_INFINITY ? value : Checks.positive(name, value);
    }

    static int layerIn(int value) {
        return Checks.between("layer", value, 0, Integer.SIZE - 1);
    }

    private AgentSpec with(Consumer<AgentSpec> change) {
        AgentSpec copy = new AgentSpec(floor, x, y);
        copy.radius = radius;
        copy.speed = speed;
        copy.timeGap = timeGap;
        copy.preset = preset;
        copy.maxSpeed = maxSpeed;
        copy.goalFloor = goalFloor;
        copy.goalX = goalX;
        copy.goalY = goalY;
        copy.heading = heading;
        copy.onArrival = onArrival;
        copy.avoidance = avoidance;
        copy.control = control;
        copy.maxAcceleration = maxAcceleration;
        copy.maxTurnRate = maxTurnRate;
        copy.layer = layer;
        copy.avoids = avoids;
        copy.userValue = userValue;
        copy.team = team;
        copy.priority = priority;
        copy.immovable = immovable;
        copy.behavior = behavior;
        change.accept(copy);
        return copy;
    }
}
