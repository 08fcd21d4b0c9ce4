package dev.sidestep.formats.internal;

import java.util.Locale;

/** Names as people type them. */
public final class Names {
    private Names() {}

    /** A name without its case, spaces and separators, so that "Start X" matches "start_x". */
    public static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s\\p{Z}\\p{Cf}_.-]", "");
    }
}
