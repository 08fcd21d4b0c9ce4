package dev.sidestep.formats.document;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.internal.ForeignFormats;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.IntPredicate;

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
            parse(new ListCounter(census), pasted(at -> false));
        }
        PastedSpaces mended = pasted(at -> false);
        try {
            Value root = tree(mended);
            return mended.inStrings().isEmpty() ? root : tree(pasted(mended.inStrings()::get));
        } catch (BadInputException fault) {
            if (!yaml || !mended.hasChangedAny()) {
                throw fault;
            }
            // In a string with no quotes, a plain space can be syntax where the other kind is not.
            try {
                return tree(pasted(at -> true));
            } catch (BadInputException either) {
                throw fault;
            }
        }
    }

    private PastedSpaces pasted(IntPredicate spared) {
        return new PastedSpaces(InputFiles.reader(file, content), yaml, spared);
    }

    private Value tree(PastedSpaces in) {
        TreeBuilder tree = new TreeBuilder(file.toString());
        parse(tree, in);
        return tree.root();
    }

    private void parse(Listener listener, PastedSpaces in) {
        try (in) {
            if (yaml) {
                YamlSyntax.parse(file.toString(), in, listener, in::foundString);
            } else {
                JsonSyntax.parse(file.toString(), in, listener, in::foundString);
            }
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
