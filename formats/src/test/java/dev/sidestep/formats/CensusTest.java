package dev.sidestep.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.formats.document.Census;
import dev.sidestep.formats.document.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CensusTest {
    private static final String JSON =
            """
            {"description": "agents: [1, 2] \\" - ",
             "obstacles": [{"wall": [[0, 1], [-2, 3], [4, 5]]}, {"holes": [[[1, 1], [2, 2]], [[3, 3]]]}],
             "agents": [{"id": "it's"}, {"id": "b"}, {"id": "c"},]}
            """;
    private static final String BLOCKS =
            """
            description: it's [not a list # agents: [1, 2]
            obstacles:
            - wall: &fence
              - [0, 1]
              - - -2
                - 3
              # - [9, 9]
              - [4,
                 5]
            - "holes":
                - - [1, 1]
                  - [2, 2]
                - [[3, 3]]
            agents:
              - id: 'it''s'
              - {id: b}

              -
                id: c
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> spellings() {
        return Stream.of(
                Arguments.of("a.json", JSON),
                Arguments.of(
                        "a.json",
                        JSON.replace("\"wall\":", "// it's [\n wall /* [1, ] */ :")
                                .replace(", ", ",")),
                Arguments.of("a.yaml", JSON),
                Arguments.of("a.yaml", BLOCKS),
                Arguments.of("a.yaml", BLOCKS.replace("\n", "\r\n")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("spellings")
    void aLargeFilesListsAreCountedHoweverTheyAreWritten(String name, String text) throws IOException {
        String padding = (" ".repeat(63) + "\n").repeat((int) Census.LARGE_FILE_BYTES / 64);
        Map<String, Integer> counts = new TreeMap<>();

        Node.read(
                Files.writeString(folder.resolve(name), text + padding),
                (key, index, line) -> counts.merge(key, 1, Integer::sum));

        assertThat(counts)
                .isEqualTo(Map.of("obstacles", 2, "wall", 3, "wall[]", 6, "holes", 2, "holes[]", 3, "agents", 3));
    }
}
