package dev.sidestep.examples;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.AgentValue;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.CrowdEventType;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.List;

/** A real-time strategy game's loop: two sides train units, one builds a wall, and the armies meet. */
public final class StrategyGame {
    private static final int TICKS_A_SECOND = 20;
    private static final int NOT_YET = Integer.MAX_VALUE;
    private static final int ARMY = 30;
    private static final double SIGHT = 6;
    private static final double WEAPON_RANGE = 1.5;

    private final Crowd crowd;
    private final List<Unit> units = new ArrayList<>();
    private final int[] trained = new int[2];
    private final float[] spritePositions = new float[2 * 2 * ARMY];
    private int arrivals;
    private int marchedAt = NOT_YET;

    /** The game's own entity. Its agent's user value is its place in the list. */
    private static final class Unit {
        final int side;
        final int damage;
        int health = 100;

        Unit(int side, int damage) {
            this.side = side;
            this.damage = damage;
        }
    }

    private StrategyGame(Crowd crowd) {
        this.crowd = crowd;
    }

    public static void main(String[] args) {
        World map = World.builder()
                .bounds(-30, -15, 30, 15)
                .circle(-8, 6, 3)
                .circle(9, -5, 2.5)
                .build();
        try (Crowd crowd = Crowd.builder(map).build()) {
            new StrategyGame(crowd).play();
        }
    }

    private void play() {
        for (int tick = 0; tick < 300 * TICKS_A_SECOND; tick++) {
            train(0, -27);
            train(1, 27);
            if (marchedAt == NOT_YET && arrivals == 2 * ARMY) {
                marchedAt = tick;
                System.out.println(arrivals + " units have rallied; both armies march");
                army(0).forEach(agent -> agent.moveTo(20, 0));
                army(1).forEach(agent -> agent.moveTo(-20, 0));
            }
            if (tick - marchedAt == 2 * TICKS_A_SECOND) {
                // Whoever's path it cuts plans again, and whoever it covers walks out.
                crowd.world().add(Polygon.of(-1, -9, 1, -9, 1, 3, -1, 3));
                System.out.println("A wall is built across their way");
            }
            if (tick % (TICKS_A_SECOND / 2) == 0) {
                crowd.agents().forEach(this::fight);
            }

            crowd.step(1.0 / TICKS_A_SECOND);

            for (int i = 0; i < crowd.eventCount(); i++) {
                arrivals += crowd.eventType(i) == CrowdEventType.ARRIVED ? 1 : 0;
            }
            // A renderer would upload this array as it is.
            crowd.read(AgentValue.POSITION, spritePositions);
            if (army(0).isEmpty() || army(1).isEmpty()) {
                break;
            }
        }
        System.out.println("Survivors: " + army(0).size() + " west, " + army(1).size() + " east");
    }

    /** Every fifth unit is a tank: larger, slower, and given way to. */
    private void train(int side, double x) {
        boolean tank = trained[side] % 5 == 4;
        double radius = tank ? 0.8 : 0.35;
        if (trained[side] < ARMY && crowd.hasRoom(x, 0, radius)) {
            crowd.add(AgentSpec.at(x, 0)
                    .radius(radius)
                    .speed(tank ? 2 : 3)
                    .priority(tank ? 1 : 0)
                    .goal(0.7 * x, 0)
                    .userValue(units.size()));
            units.add(new Unit(side, tank ? 30 : 10));
            trained[side]++;
        }
    }

    private void fight(Agent agent) {
        if (!agent.isPresent()) {
            return;
        }
        Unit unit = unitOf(agent);
        List<Agent> inRange = enemiesWithin(agent, agent.radius() + WEAPON_RANGE);
        if (!inRange.isEmpty()) {
            Agent victim = inRange.get(0);
            agent.stop();
            unitOf(victim).health -= unit.damage;
            if (unitOf(victim).health <= 0) {
                victim.remove();
            }
        } else if (agent.followed() == null) {
            // A unit with nothing left to do in the battle looks over the whole map.
            boolean hunting = marchedAt != NOT_YET && (!agent.hasGoal() || agent.hasArrived());
            enemiesWithin(agent, hunting ? 100 : SIGHT).stream()
                    .findFirst()
                    .ifPresent(enemy -> agent.follow(enemy, WEAPON_RANGE / 2));
        }
    }

    private List<Agent> enemiesWithin(Agent agent, double range) {
        return crowd.agentsWithin(agent.x(), agent.y(), range).stream()
                .filter(other -> unitOf(other).side != unitOf(agent).side)
                .toList();
    }

    private List<Agent> army(int side) {
        return crowd.agents().stream()
                .filter(agent -> unitOf(agent).side == side)
                .toList();
    }

    private Unit unitOf(Agent agent) {
        return units.get((int) agent.userValue());
    }
}
