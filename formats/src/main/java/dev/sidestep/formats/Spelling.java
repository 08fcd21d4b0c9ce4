package dev.sidestep.formats;

import dev.sidestep.formats.internal.Names;
import java.util.Collection;
import java.util.stream.Collectors;

/** Words for error messages. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 24;

    private Spelling() {}

    /** The end of a message about an unknown word: the choice that was probably meant, or else the choices. */
    public static String hint(String word, Collection<String> choices) {
        String typed = Names.plain(word);
        String best = null;
        int least = Math.max(1, typed.length() / 3) + 1;
        for (String choice : choices) {
            String known = Names.plain(choice);
            int distance = Math.abs(known.length() - typed.length()) < least ? distance(typed, known) : least;
            if (distance < least) {
                least = distance;
                best = choice;
            }
        }
        if (best != null) {
            return "; did you mean " + quote(best) + "?";
        }
        if (choices.isEmpty() || choices.size() > LONGEST_LIST) {
            return "";
        }
        return choices.stream().map(Spelling::quote).collect(Collectors.joining(", ", "; the choices are ", ""));
    }

    /** A user's text in quotes, cut short and with nothing in it that a terminal would act on. */
    public static String quote(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + printable(start) + '"';
    }

    /** The text with a question mark for each control character. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    /** Edits between two words, where swapping two neighbouring letters counts as one. */
    private static int distance(String a, String b) {
        int[] older = new int[b.length() + 1];
        int[] previous = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            int[] spare = older;
            older = previous;
            previous = row;
            row = spare;
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                if (i == 0) {
                    row[j] = j;
                    continue;
                }
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                row[j] = Math.min(previous[j - 1] + change, Math.min(previous[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
        }
        return row[b.length()];
    }
}
