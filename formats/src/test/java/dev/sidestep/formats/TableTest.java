package dev.sidestep.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start_x,start_y\n1.5,-2\n1234.25,0.125\n",
                "start_x,start_y\r\n1.5,-2\r\n1234.25,0.125",
                "start_x,start_y\r1.5,-2\r1234.25,0.125\r",
                "\ufeffstart_x;start_y\n1,5;-2\n1.234,25;0,125\n",
                "sep=;\nstart_x;start_y\n1,5;\u22122\n1\u00a0234,25;1,25E-01\n",
                "Trips, as of Monday\n\nnote,Start Y (m),START-X\n\"a, \"\"b\"\"\nc\",-2,1.5\n,,\n# skipped\nd,.125,\"1,234.25\"\n",
                "start_x,start_y\n1.5,-2\n#7,8\n# one, two\n1234.25,0.125\n",
                "start_x\tstart_y\t\n 1.5 \t-2\t\nstart_x\tstart_y\n+1234.25\t0.125\t\n",
                "\"start_x\", \"start_y\"\n\"1,5\", \"-2\"\n\"1234,25\", \"0,125\"\n"
            })
    void everyWayOfSavingGivesTheSameNumbers(String text) throws IOException {
        assertThat(numbers(read(text, "UTF-8"))).containsExactly(1.5, -2, 1234.25, 0.125);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void otherEncodingsGiveTheSameNumbers(String charset) throws IOException {
        assertThat(numbers(read("lieu,start_x,start_y\ncaf\u00e9,1,2\nb,3,4\n", charset)))
                .containsExactly(1, 2, 3, 4);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("", "t.csv: no header row names the columns start_x,start_y"),
                Arguments.of("start_x,y\n1,2", "t.csv:1: the header has no column start_y"),
                Arguments.of("start_x,start_y,Start X\n1,2,3", "t.csv:1: the header has two columns named start_x"),
                Arguments.of("start_x,start_y\n1,2\n\n1,NaN", "t.csv:4: start_y is \"NaN\"; it must be a number"),
                Arguments.of("start_x,start_y\n#N/A,2", "t.csv:2: start_x is \"#N/A\"; it must be a number"),
                Arguments.of("start_x,start_y\n#WERT!,2", "t.csv:2: start_x is \"#WERT!\""),
                Arguments.of("note,start_x,start_y\r\"a\r\nb\",1,2\r#3,1,x", "t.csv:4: start_y is \"x\""),
                Arguments.of("start_x,start_y\n1,2d", "t.csv:2: start_y is \"2d\"; it must be a number"),
                Arguments.of("start_x,start_y\n1,1e999", "within 1,000,000,000 of 0"),
                Arguments.of("id,start_x,start_y\na,1,2\nTotal,1,2", "t.csv:3: this row looks like a total"),
                Arguments.of("start_x,start_y\n1,", "t.csv:2: start_y is empty"),
                Arguments.of("start_x,start_y\n1,5,2,5", "t.csv:2: this row has 4 values but the header has 2"),
                Arguments.of("start_x,start_y\n\"1,234\",2", "write 1,2340 or 1234"),
                Arguments.of("start_x,start_y,note\n1,2,\"open\n3,4,", "t.csv:2: a quotation mark opens here"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text, "UTF-8"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private Table read(String text, String charset) throws IOException {
        return Table.read(
                Files.writeString(folder.resolve("t.csv"), text, Charset.forName(charset)), "start_x", "start_y");
    }

    private static double[] numbers(Table table) {
        assertThat(table.rows()).isEqualTo(2);
        return new double[] {table.number(0, 0), table.number(0, 1), table.number(1, 0), table.number(1, 1)};
    }
}
