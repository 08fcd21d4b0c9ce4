package dev.sidestep.benchmarks.table;

import dev.sidestep.benchmarks.Bench;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs today's benchmarks on the last release's libraries. One that calls anything newer fails. */
final class Release {
    private static final String CLASS_PATH = "java.class.path";
    private static final List<String> LIBRARIES = List.of("planner-core-", "formats-", "renderer-");

    private Release() {}

    /** JMH gives its forks the class path in this JVM's property, and has no option for another. */
    static <T> T inForks(Supplier<T> run) {
        String today = System.getProperty(CLASS_PATH);
        Stream<String> released = Arrays.stream(jars()).map(File::toString);
        Stream<String> others = Arrays.stream(today.split(File.pathSeparator, -1))
                .filter(jar -> LIBRARIES.stream().noneMatch(new File(jar).getName()::startsWith));
        System.setProperty(CLASS_PATH, Stream.concat(released, others).collect(Collectors.joining(File.pathSeparator)));
        try {
            return run.get();
        } finally {
            System.setProperty(CLASS_PATH, today);
        }
    }

    private static File[] jars() {
        Path script = Bench.projectRoot().resolve(".ci/release-jars");
        try {
            Process build = new ProcessBuilder(script.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String folder = new String(build.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            File[] jars = new File(folder).listFiles();
            if (jars == null || jars.length != LIBRARIES.size()) {
                throw new Results.Unavailable("needs the release's commit, for .ci/release-jars to build");
            }
            return jars;
        } catch (IOException failure) {
            throw new Results.Unavailable("cannot run " + script);
        }
    }
}
