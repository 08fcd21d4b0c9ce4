package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of one geometry in a WKT file, and the line that it starts on. JTS itself would stop after the first. */
record WktPassage(int line, String text) {
    private static final int DEEPEST = 100;

    /** What exports put between geometries: separators, quotes, comments, and the SRID of PostGIS. */
    private static final Pattern BETWEEN = Pattern.compile("(?i)[\\s,;\"']++|#.*+|SRID=\\d++");

    private static final Pattern EMPTY = Pattern.compile("(?i)[a-z]++\\s++([zm]++\\s++)?EMPTY\\b");

    static List<WktPassage> split(Path file, String saved) {
        String text = saved.replaceAll("[\\p{Zs}\\u200b]", " ").replace('\u2212', '-');
        List<WktPassage> passages = new ArrayList<>();
        Matcher between = BETWEEN.matcher(text);
        Matcher empty = EMPTY.matcher(text);
        if (text.chars().filter(letter -> letter == ',').count() > Limits.WALL_SEGMENTS) {
            throw BadInputException.in(
                    file,
                    "has more than " + Numbers.grouped(Limits.WALL_SEGMENTS) + " wall segments, which is the limit");
        }
        int line = 1;
        for (int at = 0; at < text.length(); ) {
            int end;
            if (between.region(at, text.length()).lookingAt()) {
                end = between.end();
            } else {
                end = empty.region(at, text.length()).lookingAt() ? empty.end() : closing(file, line, text, at);
                passages.add(new WktPassage(line, text.substring(at, end)));
            }
            for (; at < end; at++) {
                line += text.charAt(at) == '\n' ? 1 : 0;
            }
        }
        return passages;
    }

    /** The place after the bracket that closes the first one; the end, if none does. */
    private static int closing(Path file, int line, String text, int from) {
        int depth = 0;
        boolean inComment = false;
        for (int at = from; at < text.length(); at++) {
            char letter = text.charAt(at);
            inComment = letter == '#' || (inComment && letter != '\n');
            if (!inComment && letter == '(' && ++depth > DEEPEST) {
                throw BadInputException.at(file, line, "brackets are nested more than " + DEEPEST + " deep");
            }
            if (!inComment && letter == ')' && --depth <= 0) {
                return at + 1;
            }
        }
        return text.length();
    }
}
