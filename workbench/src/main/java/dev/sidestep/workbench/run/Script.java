package dev.sidestep.workbench.run;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.scenario.Action;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.scenario.Trait;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** What a scenario says in words: the names of its single agents, by number, and its events in order of time. */
public record Script(Map<Integer, String> names, List<Line> lines) {
    public static final Script NONE = new Script(Map.of(), List.of());

    /** An event. */
    public record Line(double at, String text) {}

    static Script of(Scenario scenario) {
        Map<Integer, String> names = new LinkedHashMap<>();
        int number = 0;
        for (AgentEntry entry : scenario.agents()) {
            if (entry.id() != null && entry.count() == 1) {
                names.put(number, entry.id());
            }
            number += entry.count();
        }
        return new Script(
                names,
                scenario.events().stream()
                        .sorted(Comparator.comparingDouble(Event::at))
                        .map(event -> new Line(event.at(), describe(event, names)))
                        .toList());
    }

    /** The agent's id in the scenario, or else "agent 7". */
    public String nameOf(int agent) {
        return nameOf(agent, names);
    }

    private static String nameOf(int agent, Map<Integer, String> names) {
        return names.getOrDefault(agent, "agent " + agent);
    }

    /** How many of the events have acted by this time. */
    public int countBefore(double time) {
        int count = 0;
        while (count < lines.size() && lines.get(count).at() < time) {
            count++;
        }
        return count;
    }

    private static String describe(Event event, Map<Integer, String> names) {
        if (event instanceof Event.ForAgents order) {
            String who = order.count() == 1 ? nameOf(order.first(), names) : "a group of " + order.count();
            return who + " "
                    + (order instanceof Event.Send send
                            ? describe(send.goal(), names)
                            : describe(((Event.Act) order).action()));
        } else if (event instanceof Event.Add add) {
            return Objects.requireNonNullElse(add.obstacle().id(), "an obstacle") + " is added";
        } else if (event instanceof Event.AddArea add) {
            return Objects.requireNonNullElse(add.area().id(), "an area") + " is added";
        } else if (event instanceof Event.AddLink add) {
            return Objects.requireNonNullElse(add.link().id(), "a link") + " is added";
        } else if (event instanceof Event.Cells cells) {
            return cells.blocked() ? "cells are filled" : "cells are dug out";
        } else if (event instanceof Event.OpenMap) {
            return "the map changes whom it blocks";
        } else if (event instanceof Event.Budget budget) {
            return "the work budget becomes " + Numbers.grouped(budget.units());
        } else if (event instanceof Event.Remove remove) {
            return remove.id() + " is removed";
        } else if (event instanceof Event.Close close) {
            return close.id() + (close.teams() == 0 ? " opens" : " closes");
        } else if (event instanceof Event.Cost cost) {
            return cost.id() + " now costs " + Numbers.rounded(cost.cost(), 3);
        }
        return ((Event.Edit) event).id() + (event instanceof Event.Move ? " moves" : " changes");
    }

    private static String describe(Action action) {
        if (action instanceof Action.Change change) {
            return change.traits().stream().map(Trait::key).collect(Collectors.joining(", ", "changes its ", ""));
        }
        if (action instanceof Action.Push || action instanceof Action.Repel) {
            return "is pushed";
        }
        return action instanceof Action.Leave ? "leaves" : "is put elsewhere";
    }

    private static String describe(Goal goal, Map<Integer, String> names) {
        if (goal instanceof Goal.Trip trip) {
            return switch (trip.order()) {
                case START -> "sets out, room by room";
                case PAUSE -> "pauses its trip";
                case RESUME -> "resumes its trip";
                case CANCEL -> "gives up its trip";
            };
        } else if (goal instanceof Goal.AfterAgent after) {
            return "follows " + nameOf(after.agent(), names);
        } else if (goal instanceof Goal.Squad) {
            return "sets out in formation";
        } else if (goal instanceof Goal.Point point) {
            return "is sent to " + Numbers.rounded(point.x(), 4) + ", " + Numbers.rounded(point.y(), 4);
        }
        return goal instanceof Goal.None ? "stops" : "gets a new goal";
    }
}
