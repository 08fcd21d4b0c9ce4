package dev.sidestep.formats.document;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.internal.ForeignFormats;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Set;

/** A JSON or YAML file, held as bytes so that even a pipe can be parsed more than once. */
final class DocumentFile {
    private static final Set<String> YAML = Set.of("yaml", "yml");
    private static final Set<String> JSON = Set.of("json", "tmj", "tsj", "tj", "ldtk", "ldtkl");

    private final Path file;
    private final byte[] content;
    private final boolean yaml;

    private DocumentFile(Path file) {
        this.file = file;
        this.content = InputFiles.bytes(file);
        this.yaml = YAML.contains(InputFiles.extension(file));
    }

    static Value read(Path file, Census census) {
        DocumentFile document = new DocumentFile(file);
        try {
            return document.root(census);
        } catch (BadInputException fault) {
            document.refuseIfForeign();
            throw fault;
        }
    }

    private Value root(Census census) {
        if (content.length > Census.LARGE_FILE_BYTES && census != Census.NONE) {
            parse(new ListCounter(census), new BitSet());
        }
        TreeBuilder tree = new TreeBuilder(file.toString());
        BitSet altered = parse(tree, new BitSet());
        if (!altered.isEmpty()) {
            tree = new TreeBuilder(file.toString());
            parse(tree, altered);
        }
        return tree.root();
    }

    /** Returns where {@link PastedSpaces} has altered strings. */
    private BitSet parse(Listener listener, BitSet spared) {
        try (PastedSpaces in = new PastedSpaces(InputFiles.reader(file, content), yaml, spared)) {
            if (yaml) {
                YamlSyntax.parse(file.toString(), in, listener, in::foundString);
            } else {
                JsonSyntax.parse(file.toString(), in, listener, in::foundString);
            }
            return in.inStrings();
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** A file of any name is tried as JSON, but only one that was meant to be JSON is called broken. */
    private void refuseIfForeign() {
        ForeignFormats.refuseByContent(file, content);
        if (yaml || JSON.contains(InputFiles.extension(file)) || startsAsJson()) {
            return;
        }
        ForeignFormats.refuseByName(file);
        throw BadInputException.in(
                file,
                "this is no kind of file that is read; a scenario is JSON, or YAML in a file named .yaml, and a map is "
                        + ForeignFormats.MAPS);
    }

    private boolean startsAsJson() {
        try (Reader in = InputFiles.reader(file, content)) {
            return JsonSyntax.startsWithObject(in);
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }
}
