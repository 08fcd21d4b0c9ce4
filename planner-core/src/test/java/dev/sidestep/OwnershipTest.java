package dev.sidestep;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The engine's state has public fields, since its packages share them. {@code ownership.txt} says who may write each,
 * besides its own class and the snapshot's readers.
 */
class OwnershipTest {
    private static final Pattern ARRAY_WRITE = Pattern.compile("bodies\\s*\\.(\\w+)\\[[^]]*]\\s*[-+*/|&]?=[^=]");

    @Test
    void eachFieldOfTheStateIsWrittenByItsOwnersAndNobodyElse() throws IOException {
        Set<String> writes = new TreeSet<>();
        for (JavaClass type : ArchitectureTest.CORE) {
            for (JavaFieldAccess access : type.getFieldAccessesFromSelf()) {
                JavaClass owner = access.getTargetOwner();
                if (access.getAccessType() == JavaFieldAccess.AccessType.SET
                        && owner.getPackageName().endsWith("engine.state")
                        && !type.getPackageName().endsWith("engine.snapshot")
                        && !outermost(owner).equals(outermost(type))) {
                    writes.add(outermost(owner) + "." + access.getName() + " by " + outermost(type));
                }
            }
        }
        // Bytecode does not say whose array an element is stored in, so those writes are found in the source.
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> !file.getParent().endsWith("snapshot"))
                    .toList()) {
                String writer = file.getFileName().toString().replace(".java", "");
                ARRAY_WRITE
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(write -> writes.add("Bodies." + write.group(1) + " by " + writer));
            }
        }
        assertThat(writes).hasSameElementsAs(allowed());
    }

    private static Set<String> allowed() throws IOException {
        Set<String> allowed = new TreeSet<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/ownership.txt"))) {
            String[] columns = line.split("\\s*\\|\\s*");
            if (columns.length == 3 && !line.startsWith("#")) {
                for (String field : columns[1].split(" ")) {
                    for (String writer : columns[2].split(" ")) {
                        allowed.add(columns[0] + "." + field + " by " + writer);
                    }
                }
            }
        }
        return allowed;
    }

    private static String outermost(JavaClass type) {
        return type.getEnclosingClass().map(OwnershipTest::outermost).orElse(type.getSimpleName());
    }
}
