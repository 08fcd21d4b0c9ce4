package dev.sidestep.formats.maps;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hands the parser the vertices and faces of a Wavefront file, one statement to a line, and remembers where it is. */
final class ObjLines extends LineNumberReader {
    private static final Pattern WANTED = Pattern.compile("[vVfF](\\s|$)");

    private String statement = "";

    ObjLines(Reader in) {
        super(in);
    }

    /** The last one read, with no comment. */
    String statement() {
        return statement;
    }

    @Override
    public @Nullable String readLine() throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String line = super.readLine(); line != null; line = super.readLine()) {
            int comment = line.indexOf('#');
            // Text that has been through a document has these in place of spaces and minus signs.
            String text = (comment < 0 ? line : line.substring(0, comment))
                    .replace('\t', ' ')
                    .replace('\u00a0', ' ')
                    .replace('\u2212', '-')
                    .strip();
            if (text.endsWith("\\")
                    && (joined.length() > 0 || WANTED.matcher(text).lookingAt())) {
                joined.append(text, 0, text.length() - 1).append(' ');
            } else if (joined.length() > 0 || WANTED.matcher(text).lookingAt()) {
                statement = joined.append(text).toString();
                return statement;
            }
        }
        statement = joined.toString();
        return statement.isEmpty() ? null : statement;
    }
}
