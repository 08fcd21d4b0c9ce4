package dev.sidestep.cli;

import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.OutputFile;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.plot.SvgPlot;
import dev.sidestep.formats.rooms.RoomPlot;
import dev.sidestep.formats.rooms.RoomRecords;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rooms",
        description = "Finds doorways and rooms.",
        footer = {
            "%nExamples:",
            "  sidestep rooms office.yaml --plot office.svg",
            "  sidestep rooms doom2.wad --level MAP02 --out rooms.json"
        })
final class RoomsCommand implements Callable<Integer> {
    private static final int MOST_ROOMS_SHOWN = 40;

    @Parameters(paramLabel = "WORLD", description = "A scenario, a demo's name or any map file.")
    private String input;

    @Option(names = "--out", paramLabel = "F", description = "Write JSON there; - is standard output.")
    private @Nullable Path out;

    @Option(names = "--plot", paramLabel = "F.svg", description = "Draw the rooms.")
    private @Nullable Path plot;

    @Mixin
    private RadiusOption radius;

    @Mixin
    private MapOptionsMixin map;

    @Override
    public Integer call() {
        Scenario scenario = Inputs.open(input, map);
        PrintStream people =
                new Outputs().claim("--out", out).claim("--plot", plot).people();
        // Opened first, so that neither is written if the other cannot be.
        try (OutputFile records = out == null ? null : OutputFile.open(out);
                OutputFile picture = plot == null ? null : OutputFile.open(plot)) {
            describe(scenario, records, picture, people);
        }
        return Exit.DONE;
    }

    private void describe(
            Scenario scenario, @Nullable OutputFile records, @Nullable OutputFile picture, PrintStream people) {
        RoomMap rooms = radius.findRooms(scenario, scenario.world().build());
        String title = scenario.name() + ": " + count(rooms.rooms().size(), "room") + ", "
                + count(rooms.doorways().size(), "doorway");
        if (rooms.rooms().isEmpty()) {
            System.err.println("warning: an agent of radius " + Numbers.text(rooms.radius())
                    + " fits nowhere; see --radius and --resolution");
        }
        if (picture != null) {
            SvgPlot svg = new SvgPlot(rooms.world().bounds(), scenario.world().yDown(), title);
            RoomPlot.draw(svg, rooms, List.of());
            picture.print(svg.toSvg());
        }
        if (records != null) {
            records.print(Json.line(RoomRecords.of(rooms)) + "\n");
        } else {
            summarise(title, rooms, people);
        }
        Stream.of(picture, records).filter(Objects::nonNull).forEach(OutputFile::commit);
    }

    private static void summarise(String title, RoomMap rooms, PrintStream stream) {
        stream.println(title);
        for (Room room : rooms.rooms().stream().limit(MOST_ROOMS_SHOWN).toList()) {
            String ways = room.doorways().stream()
                    .map(doorway -> "room " + doorway.beyond(room).id() + " by doorway " + doorway.id())
                    .collect(Collectors.joining(", "));
            stream.println("room " + room.id() + " at " + Numbers.rounded(room.labelX(), 4) + ","
                    + Numbers.rounded(room.labelY(), 4) + ", area " + Numbers.rounded(room.area(), 4)
                    + (ways.isEmpty() ? ", no doorway" : ", to " + ways));
        }
        if (rooms.rooms().size() > MOST_ROOMS_SHOWN) {
            stream.println(
                    "and " + Numbers.grouped(rooms.rooms().size() - MOST_ROOMS_SHOWN) + " more; --out lists them all");
        }
    }

    private static String count(int number, String noun) {
        return Numbers.grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }
}
