package dev.sidestep.formats.simulation;

import dev.sidestep.crowd.Crowd;
import dev.sidestep.formats.scenario.Action;
import dev.sidestep.formats.scenario.AreaEntry;
import dev.sidestep.formats.scenario.Event;
import dev.sidestep.formats.scenario.Goal;
import dev.sidestep.store.Decoder;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Area;
import dev.sidestep.world.Obstacle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Acts out a scenario's events as their times come. */
final class Timeline {
    private final List<Event> events;
    private final Clock clock;
    private final Scenery scenery;
    private final Roster roster;
    private final Crowd crowd;

    /** What is left of each move that is under way. */
    private final List<Event.Move> moves = new ArrayList<>();

    private int next;

    Timeline(List<Event> events, Clock clock, Scenery scenery, Roster roster, Crowd crowd) {
        this.crowd = crowd;
        this.events = events;
        this.clock = clock;
        this.scenery = scenery;
        this.roster = roster;
    }

    boolean isDone() {
        return next == events.size() && moves.isEmpty();
    }

    void act() {
        while (next < events.size() && clock.hasReached(events.get(next).at())) {
            Event event = events.get(next++);
            act(event);
            if (next == events.size() || events.get(next).at() != event.at()) {
                roster.orders.muster();
            }
        }
        if (!moves.isEmpty()) {
            List<Event.Move> underWay = List.copyOf(moves);
            moves.clear();
            underWay.forEach(this::advance);
        }
    }

    /** The events still to come, timed from now, without those whose subjects have gone. */
    List<Event> capture(Renumbering numbers) {
        List<Event> pending = new ArrayList<>();
        moves.stream().filter(move -> scenery.find(move.id()) != null).forEach(pending::add);
        events.subList(0, next).stream()
                .filter(Event.Budget.class::isInstance)
                .findAny()
                .ifPresent(past -> pending.add(new Event.Budget(0, crowd.workBudget())));
        scenery.mapObstacles().stream()
                .limit(1)
                .filter(obstacle -> obstacle.openTeams() != 0)
                .forEach(obstacle -> pending.add(new Event.OpenMap(0, obstacle.openTeams())));
        Set<String> added = new HashSet<>();
        for (Event event : events.subList(next, events.size())) {
            double at = clock.until(event.at());
            if (event instanceof Event.ForAgents order) {
                capture(order, at, numbers, added, pending);
            } else if (event instanceof Event.Add add) {
                added.add(add.obstacle().id());
                pending.add(new Event.Add(at, add.obstacle()));
            } else if (event instanceof Event.AddArea add) {
                added.add(add.area().id());
                pending.add(new Event.AddArea(at, add.area()));
            } else if (event instanceof Event.AddLink add) {
                added.add(add.link().id());
                pending.add(new Event.AddLink(at, add.link()));
            } else if (event instanceof Event.Cells cells) {
                pending.add(new Event.Cells(at, cells.xy(), cells.blocked()));
            } else if (event instanceof Event.Budget budget) {
                pending.add(new Event.Budget(at, budget.units()));
            } else if (event instanceof Event.OpenMap open) {
                pending.add(new Event.OpenMap(at, open.teams()));
            } else if (event instanceof Event.Edit edit
                    && (added.contains(edit.id()) || scenery.find(edit.id()) != null)) {
                pending.add(edit.rescheduled(at));
            }
        }
        return pending;
    }

    private void capture(
            Event.ForAgents event, double at, Renumbering numbers, Set<String> added, List<Event> pending) {
        int first = numbers.before(event.first());
        int count = numbers.before(event.first() + event.count()) - first;
        if (event instanceof Event.Act act) {
            Action action = Actions.renumbered(act.action(), numbers);
            if (action != null) {
                pending.add(new Event.Act(at, first, count, action));
            }
        } else if (event instanceof Event.Send send
                && (roster.orders.isPossible(send.goal())
                        || (send.goal() instanceof Goal.NearObstacle near && added.contains(near.id())))) {
            pending.add(new Event.Send(at, first, count, roster.orders.renumbered(send.goal(), numbers::of)));
        }
    }

    void save(Encoder out) {
        out.writeInt(moves.size());
        for (Event.Move move : moves) {
            out.writeString(move.id());
            out.writeDouble(move.dx());
            out.writeDouble(move.dy());
            out.writeDouble(move.seconds());
        }
    }

    void restore(Decoder in) {
        next = (int)
                events.stream().filter(event -> clock.hadReached(event.at())).count();
        for (int left = in.readCount(1); left > 0; left--) {
            moves.add(new Event.Move(0, in.readString(), in.readFinite(), in.readFinite(), in.readFinite()));
        }
    }

    private void act(Event event) {
        if (event instanceof Event.Add add) {
            scenery.add(add.obstacle());
        } else if (event instanceof Event.AddArea add) {
            scenery.add(add.area());
        } else if (event instanceof Event.AddLink add) {
            scenery.add(add.link());
        } else if (event instanceof Event.Reshape reshape) {
            scenery.reshape(reshape.id(), reshape.shape());
        } else if (event instanceof Event.Cells cells) {
            scenery.setCells(cells.xy(), cells.blocked());
        } else if (event instanceof Event.Budget budget) {
            crowd.setWorkBudget(budget.units());
        } else if (event instanceof Event.Remove remove) {
            scenery.remove(remove.id());
            moves.removeIf(move -> move.id().equals(remove.id()));
        } else if (event instanceof Event.Move move) {
            moves.add(move);
        } else if (event instanceof Event.Close close && scenery.find(close.id()) instanceof Area area) {
            area.closeTo(AreaEntry.teams(close.teams()));
        } else if (event instanceof Event.Cost cost && scenery.find(cost.id()) instanceof Area area) {
            area.setCost(cost.cost());
        } else if (event instanceof Event.SpeedFactor speed && scenery.find(speed.id()) instanceof Area area) {
            area.setSpeedFactor(speed.factor());
        } else if (event instanceof Event.Open open && scenery.find(open.id()) instanceof Obstacle obstacle) {
            obstacle.openTo(AreaEntry.teams(open.teams()));
        } else if (event instanceof Event.OpenMap open) {
            scenery.mapObstacles().forEach(obstacle -> obstacle.openTo(AreaEntry.teams(open.teams())));
        } else if (event instanceof Event.Send send) {
            for (int i = 0; i < send.count(); i++) {
                roster.send(send.first() + i, send.goal());
            }
        } else if (event instanceof Event.Act act) {
            for (int i = 0; i < act.count(); i++) {
                roster.act(act.first() + i, act.action());
            }
        }
    }

    private void advance(Event.Move move) {
        boolean last = move.seconds() < 1.5 * clock.timestep();
        double share = last ? 1 : clock.timestep() / move.seconds();
        scenery.move(move.id(), share * move.dx(), share * move.dy());
        if (!last) {
            moves.add(new Event.Move(
                    0, move.id(), (1 - share) * move.dx(), (1 - share) * move.dy(), move.seconds() - clock.timestep()));
        }
    }
}
