package dev.sidestep.workbench.edit;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.MapSource;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Simulation;
import dev.sidestep.formats.simulation.Snapshots;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns a run's edits into a scenario that has them all from its start. */
public final class EditedScenario {
    private EditedScenario() {}

    public static Scenario of(Checkpoints run, EditLog log) {
        Stage stage = run.atStart();
        try (Simulation fresh = stage.simulation()) {
            Scenario original = fresh.scenario();
            if (!isPossible(original)) {
                throw BadInputException.in(
                        Objects.requireNonNull(original.world().map()).file(),
                        "this crowd was made without a scenario; save it under a name that ends in .snapshot");
            }
            List<AgentEntry> before = fresh.capture().agents();
            log.applyAtStart(stage);
            Scenario edited = fresh.capture();
            List<AgentEntry> after = edited.agents();
            if (run.startsMidway()
                    || before.size() == original.agents().size()
                    || after.size() < before.size()
                    || !after.subList(0, before.size()).equals(before)) {
                return edited;
            }
            // Nobody of the file's own was touched, so its groups can stay groups.
            List<AgentEntry> grouped = new ArrayList<>(original.agents());
            grouped.addAll(after.subList(before.size(), after.size()));
            return canStart(edited.withAgents(grouped)) ? edited.withAgents(grouped) : edited;
        }
    }

    /** False for the stand-in of a crowd that a program made without a scenario. */
    public static boolean isPossible(Scenario original) {
        MapSource map = original.world().map();
        return map == null || !Snapshots.isSnapshot(map.file());
    }

    private static boolean canStart(Scenario scenario) {
        try {
            Simulation.start(scenario, 1, Kernel.SCALAR).close();
            return true;
        } catch (BadInputException noRoom) {
            return false;
        }
    }
}
