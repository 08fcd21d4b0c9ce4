package dev.sidestep.workbench.gif;

import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Up to 255 colours for a whole animation. The commonest are kept exactly, so flat areas need no dithering. */
final class ColourTable {
    static final int TRANSPARENT = 255;

    private static final int ALIKE = 700;

    private final int[] colours = new int[TRANSPARENT + 1];
    private final Map<Integer, Byte> nearest = new HashMap<>();
    private int size;

    ColourTable(List<int[]> samples) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int[] pixels : samples) {
            for (int start = 0, end = 1; end <= pixels.length; end++) {
                if (end == pixels.length || pixels[end] != pixels[start]) {
                    counts.merge(pixels[start] & 0xFFFFFF, end - start, Integer::sum);
                    start = end;
                }
            }
        }
        int[] seen = counts.keySet().stream().mapToInt(Integer::intValue).toArray();
        int[] count = counts.values().stream().mapToInt(Integer::intValue).toArray();
        int[] error = new int[seen.length];
        Arrays.fill(error, Integer.MAX_VALUE);
        // Each round adopts the colour that the table so far serves worst, weighted by how often it occurs.
        while (size < Math.min(TRANSPARENT, seen.length)) {
            int worst = 0;
            for (int i = 1; i < seen.length; i++) {
                if ((long) error[i] * count[i] > (long) error[worst] * count[worst]) {
                    worst = i;
                }
            }
            colours[size++] = seen[worst];
            for (int i = 0; i < seen.length; i++) {
                error[i] = Math.min(error[i], distance(seen[i], seen[worst]));
            }
        }
    }

    byte indexOf(int colour) {
        return nearest.computeIfAbsent(colour, this::search);
    }

    boolean areAlike(byte first, byte second) {
        return distance(colours[first & 0xFF], colours[second & 0xFF]) < ALIKE;
    }

    IndexColorModel model() {
        return new IndexColorModel(
                8, colours.length, colours, 0, false, TRANSPARENT, java.awt.image.DataBuffer.TYPE_BYTE);
    }

    private byte search(int colour) {
        int best = 0;
        for (int i = 1; i < size; i++) {
            if (distance(colours[i], colour) < distance(colours[best], colour)) {
                best = i;
            }
        }
        return (byte) best;
    }

    private static int distance(int a, int b) {
        int red = (a >> 16 & 0xFF) - (b >> 16 & 0xFF);
        int green = (a >> 8 & 0xFF) - (b >> 8 & 0xFF);
        int blue = (a & 0xFF) - (b & 0xFF);
        return 2 * red * red + 4 * green * green + blue * blue;
    }
}
