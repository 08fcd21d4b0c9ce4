package dev.sidestep.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void theEarlierFileStaysUntilTheNewOneIsCommitted() throws IOException {
        Path file = Files.writeString(folder.resolve("out.txt"), "earlier");
        try (OutputFile out = OutputFile.open(file)) {
            out.print("x".repeat(1 << 20));
            out.stream().close();
            assertThat(file).hasContent("earlier");
        }
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void replacingAFileKeepsItsLinkAndItsPermissions() throws IOException {
        Needs.that(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "POSIX files");
        Path file = Files.writeString(folder.resolve("private.txt"), "earlier");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file);
        OutputFile.write(link, "later");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("later");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aLinkToAFileThatIsNotYetThereIsFollowed() throws IOException {
        Needs.that(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "POSIX files");
        Files.createDirectory(folder.resolve("runs"));
        Files.createSymbolicLink(folder.resolve("runs/next"), Path.of("monday.txt"));
        Path link = Files.createSymbolicLink(folder.resolve("latest"), Path.of("runs/next"));
        OutputFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("runs/monday.txt")).hasContent("new");

        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> OutputFile.write(loop, "")).hasMessageContaining("go round in a circle");
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThatThrownBy(() -> OutputFile.write(folder.resolve("no/out.txt"), ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("out.txt: cannot write it: no such file or folder");
    }

    @Test
    void everyNumberReadsBackExactly() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 20_000; i++) {
            double value =
                    i % 2 == 0 ? Double.longBitsToDouble(random.nextLong()) : (double) (random.nextLong() >> (i % 64));
            assertThat(Double.valueOf(Numbers.text(value))).isEqualTo(Double.valueOf(value));
        }
        assertThat(Numbers.text(-0.0)).isEqualTo("-0.0");
        assertThat(Numbers.text(2e23)).isEqualTo("2.0E23");
    }
}
