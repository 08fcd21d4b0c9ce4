package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.Heights;
import dev.sidestep.formats.scenario.Action;
import dev.sidestep.steering.Target;
import org.jspecify.annotations.Nullable;

/** Does to an agent what an event says, goals aside. */
final class Actions {
    private final Crowd crowd;
    private final AgentTraits traits;

    Actions(Crowd crowd, AgentTraits traits) {
        this.crowd = crowd;
        this.traits = traits;
    }

    void apply(Agent agent, Action action) {
        if (action instanceof Action.Change change) {
            traits.change(agent, change);
        } else if (action instanceof Action.Teleport teleport) {
            agent.teleport(Heights.spot(crowd.world(), teleport.x(), teleport.y(), teleport.z()));
        } else if (action instanceof Action.Correct correct) {
            agent.correct(correct.x(), correct.y());
        } else if (action instanceof Action.Push push) {
            agent.push(push.dx(), push.dy(), push.seconds());
        } else if (action instanceof Action.Repel repel) {
            repel(agent, repel);
        } else if (action instanceof Action.Leave) {
            agent.remove();
        }
    }

    private void repel(Agent agent, Action.Repel repel) {
        Agent source = repel.centre() instanceof Target.Other other ? crowd.agent(other.id()) : null;
        Target centre = source == null ? repel.centre() : new Target.Point(source.x(), source.y());
        if (centre instanceof Target.Point point
                && Ground.areLevel(
                        crowd.world(),
                        source != null
                                ? Ground.under(source)
                                : Heights.spot(crowd.world(), point.x(), point.y(), repel.z()),
                        Ground.under(agent))) {
            double dx = agent.x() - point.x();
            double dy = agent.y() - point.y();
            double apart = Math.sqrt(dx * dx + dy * dy);
            // One at the very centre, as the source itself is, has no way that is away.
            if (apart > 0 && apart <= repel.range() + agent.radius()) {
                agent.push(dx / apart * repel.distance(), dy / apart * repel.distance(), repel.seconds());
            }
        }
    }

    /** The same action in a file whose agents have other numbers; null if it names one that has gone. */
    static @Nullable Action renumbered(Action action, Renumbering numbers) {
        if (action instanceof Action.Repel repel && repel.centre() instanceof Target.Other other) {
            int number = numbers.of(other.id());
            return number < 0
                    ? null
                    : new Action.Repel(new Target.Other(number), repel.range(), repel.distance(), repel.seconds());
        }
        return action;
    }
}
