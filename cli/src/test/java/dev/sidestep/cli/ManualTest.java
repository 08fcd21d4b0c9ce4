package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples in the README and the manual work as they stand. */
class ManualTest {
    /** A comment on the line before a block declares whatever else a fragment uses: {@code <!-- given: int n; -->}. */
    private static final Pattern BLOCK = Pattern.compile(
            "(?:^<!-- given:([^\\n]*)-->\\R)?^```(\\w+)\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    private static final Pattern LINK = Pattern.compile("]\\((?!\\w+:)([^)#\\s]+)");

    private static final String PACKAGES = "crowd mesh path rooms steering world arena renderer formats formats.maps"
            + " formats.rooms formats.scenario formats.simulation";

    /** Every fragment may use these. */
    private static final String COMMON =
            "World world; Crowd crowd; Agent agent; Planner planner; double seconds; long seed;";

    @TempDir
    Path folder;

    record Sample(Path page, int line, String given, String language, String text) {
        @Override
        public String toString() {
            return page.getFileName() + ":" + line;
        }
    }

    static Stream<Sample> programs() throws IOException {
        return samples()
                .filter(sample ->
                        sample.language().equals("java") && sample.text().contains("static void main("));
    }

    static Stream<Sample> fragments() throws IOException {
        return samples()
                .filter(sample ->
                        sample.language().equals("java") && !sample.text().contains("static void main("));
    }

    static Stream<Sample> scenarios() throws IOException {
        return samples()
                .filter(sample -> sample.language().matches("json|yaml")
                        && sample.text().matches("(?s).*\\bworld\"?:.*\\b(bounds|floors)\\b.*"));
    }

    /** Each runs in a JVM of its own with no flags, as a reader would first try it. */
    @ParameterizedTest
    @MethodSource("programs")
    void aWholeProgramCompilesAndRuns(Sample sample) throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve("Sample.java"), sample.text());
        Path log = folder.resolve("output.txt");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process program = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), source.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(program.waitFor(2, TimeUnit.MINUTES))
                    .as("the program ends")
                    .isTrue();
            assertThat(program.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            program.destroyForcibly();
        }
    }

    @ParameterizedTest
    @MethodSource("fragments")
    void aFragmentCompiles(Sample sample) throws IOException {
        StringBuilder source =
                new StringBuilder("import java.util.*; import java.nio.file.Files; import org.joml.Vector2d;");
        for (String name : PACKAGES.split(" ")) {
            source.append("import dev.sidestep.").append(name).append(".*;");
        }
        source.append("abstract class Fragment {" + COMMON + sample.given() + " void run() throws Exception {")
                .append(sample.text())
                .append("}}");
        Path file = Files.writeString(folder.resolve("Fragment.java"), source);
        ByteArrayOutputStream faults = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        faults,
                        faults,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        file.toString());

        assertThat(status).as("%s: %s", sample, faults).isZero();
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aWholeScenarioRunsToSuccess(Sample sample) throws IOException {
        Outcome run = Outcome.of(
                "run", Files.writeString(folder.resolve("sample." + sample.language()), sample.text()), "--headless");
        assertThat(run.status()).as(run.err()).isZero();
    }

    @Test
    void theCommandReferenceNamesEveryCommandAndOption() throws IOException {
        String reference = Files.readString(Needs.projectRoot().resolve("docs/commands.md"));
        Main.commandLine("").getSubcommands().forEach((name, command) -> {
            assertThat(reference).contains("`" + name);
            command.getCommandSpec()
                    .options()
                    .forEach(option -> assertThat(reference).as(name).contains(option.longestName()));
        });
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .filter(link -> !Files.exists(page.resolveSibling(link.group(1))))
                    .forEach(link -> broken.add(page.getFileName() + " -> " + link.group(1)));
        }
        assertThat(broken).isEmpty();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Needs.projectRoot().resolve("docs"))) {
            return Stream.concat(Stream.of(Needs.projectRoot().resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md") && Files.exists(page))
                    .toList();
        }
    }

    private static Stream<Sample> samples() throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            for (Matcher block = BLOCK.matcher(text); block.find(); ) {
                int line = (int) text.substring(0, block.start()).lines().count() + 1;
                samples.add(new Sample(
                        page, line, Objects.requireNonNullElse(block.group(1), ""), block.group(2), block.group(3)));
            }
        }
        return samples.stream();
    }
}
