package dev.sidestep.formats.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.sidestep.formats.document.Node;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.testing.Needs;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's levels, against their cells as this test reads them. */
class EditorSamplesTest extends EditorFiles {
    private static final int TRIPS = 300;

    private static Path sample(String name) {
        return Needs.shared("maps/editors/" + name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tuxemon-town", "simple-map-collision-mapped"})
    void xmlAndJsonGiveTheSameMap(String name) {
        assertThat(open(sample(name + ".tmx"))).isEqualTo(open(sample(name + ".json")));
    }

    @Test
    void theIslandNeedsItsSolidLayerNamed() {
        assertRefused(sample("island.tmx"), "nothing solid", "\"Ground\", \"Fringe\", \"Over\", \"Objects\"");
        assertThat(picture(open(sample("island.tmx"), "Fringe"), 16)).contains("#", ".");
    }

    @Test
    void theTownHasThePathsOfItsCells() {
        Node town = Node.read(sample("tuxemon-town.json"));
        Set<Long> solid = town.items("tilesets").get(0).items("tiles").stream()
                .filter(tile -> tile.items("properties").stream()
                        .anyMatch(property -> property.get("name").text().equals("collides")
                                && property.get("value").bool()))
                .map(tile -> tile.get("id").whole() + 1)
                .collect(Collectors.toSet());
        char[][] cells = filled(40, 40, '.');
        for (Node layer : town.items("layers")) {
            List<Node> gids = layer.items("data");
            for (int i = 0; i < gids.size(); i++) {
                if (solid.contains(gids.get(i).whole())) {
                    cells[i / 40][i % 40] = '@';
                }
            }
        }
        assertSamePaths(open(sample("tuxemon-town.tmx")), cells, 32);
    }

    @Test
    void theLdtkSampleHasThePathsOfItsCells() {
        Path project = sample("Typical_TopDown_example.ldtk");
        char[][] cells = filled(64, 16, '@');
        for (Node level : Node.read(project).items("levels")) {
            Node layer = level.items("layerInstances").stream()
                    .filter(each -> each.get("__identifier").text().equals("Collisions"))
                    .findFirst()
                    .orElseThrow();
            int columns = (int) layer.get("__cWid").whole();
            int left = (int) level.get("worldX").whole() / 16;
            List<Node> values = layer.items("intGridCsv");
            for (int i = 0; i < values.size(); i++) {
                cells[i / columns][left + i % columns] = values.get(i).whole() == 0 ? '.' : '@';
            }
        }
        assertSamePaths(open(project), cells, 16);
    }

    private static char[][] filled(int columns, int rows, char cell) {
        char[][] cells = new char[rows][];
        Arrays.setAll(cells, row -> String.valueOf(cell).repeat(columns).toCharArray());
        return cells;
    }

    private void assertSamePaths(LoadedMap level, char[][] cells, int tile) {
        String rows = Arrays.stream(cells).map(String::new).collect(Collectors.joining("\n"));
        LoadedMap grid = open(write(
                "cells.map", "type octile\nheight " + cells.length + "\nwidth " + cells[0].length + "\nmap\n" + rows));
        assertThat(picture(level, tile)).isEqualTo(picture(grid, 1));
        Planner inPixels = Planner.builder(level.toWorld()).build();
        Planner inCells = Planner.builder(grid.toWorld()).build();
        SplittableRandom random = new SplittableRandom(1);
        Set<PathStatus> seen = new HashSet<>();
        for (int trip = 0; trip < TRIPS; trip++) {
            double[] at = new double[4];
            Arrays.setAll(at, i -> random.nextInt(i % 2 == 0 ? cells[0].length : cells.length) + 0.5);
            var expected = inCells.plan(at[0], at[1], at[2], at[3], grid.defaultRadius());
            var path = inPixels.plan(tile * at[0], tile * at[1], tile * at[2], tile * at[3], level.defaultRadius());
            assertThat(path.status()).isEqualTo(expected.status());
            if (path.status() == PathStatus.FOUND) {
                assertThat(path.length() / tile).isCloseTo(expected.length(), withinPercentage(5));
            }
            seen.add(path.status());
        }
        assertThat(seen).contains(PathStatus.FOUND, PathStatus.START_BLOCKED, PathStatus.GOAL_BLOCKED);
    }
}
