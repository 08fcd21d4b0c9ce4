package dev.sidestep.workbench.desk;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.path.Obstruction;
import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Levels;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Spot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an agent is doing at the moment on show, and why.
 *
 * @param agent null where only its frame is known, as in a replay
 * @param chain the ids of whom it waits for, whom that one waits for, and so on
 */
public record Story(
        Desk desk,
        Frame frame,
        int index,
        @Nullable Agent agent,
        @Nullable Obstruction obstruction,
        List<Integer> chain) {
    /** That of the inspected agent, if there is one. */
    public static @Nullable Story of(Desk desk) {
        Frame frame = desk.playback().scene().frame();
        int index = desk.selection().inspected(frame);
        Crowd crowd = desk.crowdOnShow();
        Agent agent = desk.inspectedAgent(frame);
        if (crowd == null || agent == null) {
            return index < 0
                    ? null
                    : new Story(
                            desk,
                            frame,
                            index,
                            null,
                            null,
                            frame.yieldsTo(index) < 0 ? List.of() : List.of(frame.yieldsTo(index)));
        }
        return new Story(
                desk,
                frame,
                index,
                agent,
                desk.playback().scene().reasons().obstruction(crowd, agent),
                crowd.inspection().waitingChain(agent).stream().map(Agent::id).toList());
    }

    public AgentStatus status() {
        return agent != null ? agent.status() : frame.status(index);
    }

    public String sentence() {
        String other = chain.isEmpty() ? "" : nameOf(chain.get(0));
        if (agent == null && desk.playback() instanceof LiveRun) {
            return "This moment is being rebuilt.";
        } else if (agent != null && agent.control() == Control.HOST) {
            return "Is moved by the program that it belongs to, and takes no orders.";
        }
        if (obstruction != null) {
            return "Cannot reach its goal: " + obstruction
                    + (status() == AgentStatus.UNREACHABLE ? "." : ". It goes as near as it can.");
        }
        return switch (status()) {
                    case IDLE -> "Has no goal. Right-click to send it.";
                    case PLANNING -> "Waits for its path to be planned.";
                    case MOVING -> moving(other);
                    case WAITING -> other.isEmpty() ? "Waits for the way to clear." : "Waits for " + other + ".";
                    case YIELDING -> "Makes way for " + (other.isEmpty() ? "another" : other) + ".";
                    case ON_LINK -> "Is crossing a link.";
                    case ARRIVED -> "Has arrived.";
                    case UNREACHABLE -> "No path leads to its goal.";
                    case STUCK -> other.isEmpty() ? "Has stopped making progress." : "Is stuck behind " + other + ".";
                    case PAUSED -> "Is paused, and keeps its order.";
                    case PUSHED -> "Is carried by a push, and keeps its order.";
                    case STEERING -> "Steers by what it senses.";
                }
                + (chain.size() > 1 && waitsInCircle() ? " They wait for each other in a circle." : "");
    }

    private String moving(String other) {
        Crowd crowd = desk.crowdOnShow();
        boolean isInPlan = crowd != null
                && agent != null
                && !crowd.inspection().jointPlan(agent).isEmpty();
        return (isInPlan ? "Takes part in a joint plan" : agent == null ? "Is on its way" : "Follows its path")
                + (other.isEmpty() ? "." : ", and is held up by " + other + ".");
    }

    private boolean waitsInCircle() {
        int last = chain.get(chain.size() - 1);
        return last == frame.id(index) || chain.indexOf(last) < chain.size() - 1;
    }

    /** Its order and what the host has given it, by label. */
    public Map<String, String> orders() {
        Map<String, String> rows = new LinkedHashMap<>();
        Crowd crowd = desk.crowdOnShow();
        if (crowd != null && agent != null) {
            rows.put(
                    "Order",
                    crowd.inspection().order(agent)
                            + (agent.behavior() instanceof StockBehavior stock
                                    ? ": " + stock.type().key()
                                    : ""));
            Agent followed = agent.followed();
            Spot target = crowd.inspection().target(agent);
            if (target != null) {
                rows.put("Target", followed != null ? nameOf(followed.id()) : describe(target));
            }
            rows.put("User value", Long.toString(agent.userValue()));
        }
        return rows;
    }

    public String describe(Spot spot) {
        Levels levels = frame.scenery().levels();
        return number(spot.x()) + ", " + number(spot.y())
                + (levels.hasFloors() ? ", " + number(levels.height(spot)) : "");
    }

    public static String number(double value) {
        return String.format(Locale.ROOT, Math.abs(value) >= 100 ? "%.0f" : "%.2f", value);
    }

    public String nameOf(int id) {
        return desk.playback().script().nameOf(id);
    }

    /** All of it on one line, to paste elsewhere. */
    public String line() {
        StringBuilder line =
                new StringBuilder(nameOf(frame.id(index)) + " at " + number(frame.time()) + " s: " + sentence());
        orders().forEach((label, value) ->
                line.append(' ').append(label).append(": ").append(value).append('.'));
        if (!chain.isEmpty()) {
            line.append(chain.stream().map(this::nameOf).collect(Collectors.joining(", then ", " Waits for: ", ".")));
        }
        return line.toString();
    }
}
