package dev.sidestep.cli;

import dev.sidestep.formats.scenario.Demos;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "demos", description = "Lists the demos.", footer = "%nPlay one with: sidestep run NAME")
final class DemosCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        List<String> names = Demos.names();
        int width = names.stream().mapToInt(String::length).max().orElse(0) + 2;
        for (String name : names) {
            System.out.println(name + " ".repeat(width - name.length()) + Demos.description(name));
        }
        return Exit.DONE;
    }
}
