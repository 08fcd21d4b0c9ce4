package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.formats.scenario.Action;
import dev.sidestep.formats.scenario.Range;
import dev.sidestep.formats.scenario.Trait;
import dev.sidestep.formats.scenario.Traits;
import java.util.Objects;

/** Changes an agent's traits, and reads them off it. */
final class AgentTraits {
    private static final double USUAL_TOP_SPEED = 1.3;

    private final Briefs briefs;

    AgentTraits(Briefs briefs) {
        this.briefs = briefs;
    }

    /** In the order of {@link Trait}, so a top speed is set after the speed has scaled it. */
    void change(Agent agent, Action.Change change) {
        Traits values = change.values();
        for (Trait trait : change.traits()) {
            switch (trait) {
                case RADIUS -> agent.setRadius(values.radius().max());
                case SPEED -> agent.setSpeed(values.speed().max());
                case MAX_SPEED -> agent.setMaxSpeed(Objects.requireNonNull(values.maxSpeed()));
                case PRIORITY -> agent.setPriority(values.priority());
                case IMMOVABLE -> agent.setImmovable(values.immovable());
                case MAX_ACCELERATION -> limit(agent, given(agent).maxAcceleration(values.maxAcceleration()));
                case MAX_TURN_RATE -> limit(agent, given(agent).maxTurnRate(values.maxTurnRate()));
                case LAYER -> agent.setLayers(values.layer(), agent.avoids());
                case AVOIDS -> agent.setLayers(agent.layer(), values.avoids());
                case USER_VALUE -> agent.setUserValue(values.userValue());
                case PAUSED -> pause(agent, values.paused());
                case TIME_GAP -> agent.setTimeGap(values.timeGap());
                case ON_ARRIVAL, AVOIDANCE, TEAM, HEADING, CONTROL, DELAY ->
                    throw new AssertionError(trait + " cannot change");
            }
        }
    }

    private static void pause(Agent agent, boolean isPaused) {
        if (isPaused) {
            agent.pause();
        } else {
            agent.resume();
        }
    }

    private void limit(Agent agent, Traits.Builder changed) {
        Traits limits = changed.build();
        agent.setLimits(limits.maxAcceleration(), limits.maxTurnRate());
        briefs.note(agent, limits);
    }

    /** The heading is left to the crowd unless it was given, or turning is limited. */
    Traits of(Agent agent, boolean hasHeading) {
        boolean usualTopSpeed = Math.abs(agent.maxSpeed() / agent.speed() - USUAL_TOP_SPEED) < 1e-12;
        boolean turnsSlowly = briefs.traitsOf(agent).maxTurnRate() < Double.POSITIVE_INFINITY;
        return given(agent)
                .radius(Range.of(agent.radius()))
                .speed(Range.of(agent.speed()))
                .maxSpeed(usualTopSpeed ? null : agent.maxSpeed())
                .onArrival(agent.onArrival())
                .avoidance(agent.avoidance())
                .team(agent.team())
                .priority(agent.priority())
                .immovable(agent.isImmovable())
                .heading(hasHeading || turnsSlowly ? agent.heading() : null)
                .layer(agent.layer())
                .avoids(agent.avoids())
                .control(agent.control())
                .userValue(agent.userValue())
                .paused(agent.isPaused())
                .timeGap(agent.timeGap())
                .build();
    }

    private Traits.Builder given(Agent agent) {
        return briefs.traitsOf(agent).toBuilder();
    }
}
