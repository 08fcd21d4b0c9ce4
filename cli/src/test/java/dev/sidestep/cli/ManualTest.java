package dev.sidestep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** The samples in the README and the manual work as they stand. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("^```(\\w+)\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    @TempDir
    Path folder;

    record Sample(Path page, int line, String language, String text) {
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

    static Stream<Sample> scenarios() throws IOException {
        return samples()
                .filter(sample -> sample.language().matches("json|yaml")
                        && sample.text().matches("(?s).*\\bworld\"?:.*\\bbounds\\b.*"));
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
    @MethodSource("scenarios")
    void aWholeScenarioRunsToSuccess(Sample sample) throws IOException {
        Outcome run = Outcome.of(
                "run", Files.writeString(folder.resolve("sample." + sample.language()), sample.text()), "--headless");
        assertThat(run.status()).as(run.err()).isZero();
    }

    @Test
    void theCommandReferenceNamesEveryCommandAndOption() throws IOException {
        String reference = Files.readString(Needs.projectRoot().resolve("docs/commands.md"));
        new CommandLine(new Main()).getSubcommands().forEach((name, command) -> {
            assertThat(reference).contains("`" + name);
            command.getCommandSpec()
                    .options()
                    .forEach(option -> assertThat(reference).as(name).contains(option.longestName()));
        });
    }

    private static Stream<Sample> samples() throws IOException {
        List<Sample> samples = new ArrayList<>();
        try (Stream<Path> docs = Files.walk(Needs.projectRoot().resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(Needs.projectRoot().resolve("README.md")), docs.sorted())
                    .toList()) {
                String text = page.toString().endsWith(".md") && Files.exists(page) ? Files.readString(page) : "";
                for (Matcher block = BLOCK.matcher(text); block.find(); ) {
                    samples.add(new Sample(
                            page,
                            (int) text.substring(0, block.start()).lines().count() + 1,
                            block.group(1),
                            block.group(2)));
                }
            }
        }
        return samples.stream();
    }
}
