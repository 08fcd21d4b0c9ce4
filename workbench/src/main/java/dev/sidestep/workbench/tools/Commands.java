package dev.sidestep.workbench.tools;

import dev.sidestep.crowd.Agent;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Control;
import dev.sidestep.renderer.Frame;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Story;
import dev.sidestep.workbench.edit.Edit;
import dev.sidestep.workbench.edit.Patch;
import dev.sidestep.workbench.edit.Stage;
import dev.sidestep.workbench.run.LiveRun;
import dev.sidestep.world.Area;
import dev.sidestep.world.Link;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** What can be done to the selection. */
public final class Commands {
    private static final Set<AgentStatus> HELD_UP =
            Set.of(AgentStatus.WAITING, AgentStatus.YIELDING, AgentStatus.STUCK, AgentStatus.UNREACHABLE);

    private Commands() {}

    /** Sends the selected agents, or everybody if none is selected, to the free point nearest to this one. Bodies that a host moves stay. */
    public static void send(Desk desk, Spot goal) {
        LiveRun run = desk.readyToEdit();
        if (run == null) {
            return;
        }
        List<Agent> selected = desk.selection().agents(run.stage());
        List<Agent> asked = selected.isEmpty() ? run.simulation().crowd().agents() : selected;
        List<Agent> agents = takingOrders(asked);
        if (agents.isEmpty()) {
            desk.say(
                    asked.isEmpty()
                            ? "There is nobody to send. Place agents with the Agent or Group tool."
                            : "A body that its program moves takes no orders.");
            return;
        }
        run.apply(sending(run, "send", agents, goal));
        desk.say("Sent " + Edit.count(agents.size()) + (run.isPlaying() ? "" : ". Press Space to play."));
    }

    static Edit sending(LiveRun run, String verb, List<Agent> agents, Spot goal) {
        double radius = agents.stream().mapToDouble(Agent::radius).max().orElseThrow();
        return ordering(
                run, verb, agents, Edit.sendingTo(clearOfWalls(run.simulation().world(), goal, radius)));
    }

    /** The spot if a disc is free there; or else one a little clear of the wall, so that it is still free when read back from a file. */
    static Spot clearOfWalls(World world, Spot spot, double radius) {
        return world.floor(spot.floor()).isFree(spot.x(), spot.y(), radius)
                ? spot
                : Objects.requireNonNullElse(Stage.freeNear(world, spot, 1.01 * radius), spot);
    }

    /** Gives agents a new goal or behaviour. */
    public static void order(LiveRun run, String verb, List<Agent> agents, Consumer<Agent> order) {
        run.apply(ordering(run, verb, takingOrders(agents), order));
    }

    private static Edit ordering(LiveRun run, String verb, List<Agent> agents, Consumer<Agent> order) {
        return Edit.changingAgents(
                verb + " " + Edit.count(agents.size()),
                run.stage(),
                agents,
                order,
                agent -> Edit.ordersOf(run.stage(), agent));
    }

    private static List<Agent> takingOrders(List<Agent> agents) {
        return agents.stream().filter(agent -> agent.control() != Control.HOST).toList();
    }

    public static void delete(Desk desk) {
        LiveRun run = desk.readyToEdit();
        if (run == null) {
            return;
        }
        Obstacle obstacle = desk.selection().obstacle();
        Area area = desk.selection().area();
        List<Agent> agents = desk.selection().agents(run.stage());
        Link link = desk.selection().link();
        Shape shape = desk.selection().shape();
        int corner = desk.selection().corner();
        if (shape != null && corner >= 0 && 2 * corner < Corners.of(shape).length) {
            deleteCorner(desk, run, shape, corner);
            return;
        } else if (link != null) {
            run.apply(Edit.addingLink("", link.spec(), link.fromFloor(), link.toFloor())
                    .reversed("delete a link"));
        } else if (obstacle != null) {
            run.apply(Edit.ofObstacle("delete an obstacle", obstacle.floor(), obstacle.shape(), null));
        } else if (area != null) {
            run.apply(Edit.ofArea("delete an area", Patch.of(area), null));
        } else if (!agents.isEmpty()) {
            run.apply(Edit.removingAgents(run.stage(), agents));
        }
        desk.selection().clear();
    }

    private static void deleteCorner(Desk desk, LiveRun run, Shape shape, int corner) {
        desk.selection().selectCorner(-1);
        try {
            run.apply(
                    ShapeGrab.reshaping(desk.selection(), "delete a corner of", shape, Corners.replace(shape, corner)));
        } catch (IllegalArgumentException impossible) {
            desk.say("That corner must stay: " + impossible.getMessage() + ". Delete again to remove the whole shape.");
        }
    }

    /** Says what the inspected agent is doing and why, in the terminal too, from where it can be copied. */
    public static void tell(Desk desk) {
        Story story = Story.of(desk);
        desk.say(story == null ? "Click an agent first." : story.line());
        if (story != null) {
            System.err.println(story.line());
        }
    }

    /** Selects the agent after the inspected one, or the next that is held up, and brings it into view. */
    public static void inspectNext(Desk desk, boolean heldUp) {
        Frame frame = desk.playback().scene().frame();
        int from = desk.selection().inspected(frame);
        for (int ahead = 1; ahead <= frame.size(); ahead++) {
            int i = (from + ahead) % frame.size();
            if (!heldUp || HELD_UP.contains(frame.status(i))) {
                desk.selection().clear();
                desk.selection().addAgent(frame.id(i));
                if (!desk.camera().sees(frame.x(i), frame.y(i), frame.z(i), 0)
                        || !desk.playback().scene().shows(frame.floor(i))) {
                    desk.viewpoint().centreOn(frame, i);
                }
                return;
            }
        }
        desk.say(heldUp ? "Nobody is held up." : "There is nobody to inspect.");
    }

    public static void selectAll(Desk desk) {
        Frame frame = desk.playback().scene().frame();
        for (int i = 0; i < frame.size(); i++) {
            if (desk.playback().scene().shows(frame.floor(i))) {
                desk.selection().addAgent(frame.id(i));
            }
        }
    }
}
