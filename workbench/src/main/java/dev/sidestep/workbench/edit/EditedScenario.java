package dev.sidestep.workbench.edit;

import dev.sidestep.crowd.Kernel;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.scenario.AgentEntry;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.formats.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;

/** Turns a run's edits into a scenario that has them all from its start. */
public final class EditedScenario {
    private EditedScenario() {}

    public static Scenario of(Scenario original, EditLog log) {
        try (Simulation fresh = Simulation.start(original, 1, Kernel.SCALAR)) {
            List<AgentEntry> before = fresh.capture().agents();
            log.applyAtStart(new Stage(fresh));
            Scenario edited = fresh.capture();
            List<AgentEntry> after = edited.agents();
            if (before.size() == original.agents().size()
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

    private static boolean canStart(Scenario scenario) {
        try {
            Simulation.start(scenario, 1, Kernel.SCALAR).close();
            return true;
        } catch (BadInputException noRoom) {
            return false;
        }
    }
}
