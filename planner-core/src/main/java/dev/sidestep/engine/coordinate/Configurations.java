package dev.sidestep.engine.coordinate;

import dev.sidestep.geometry.IntList;
import dev.sidestep.geometry.Mix;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The configurations that a search has seen, numbered from 0, and the steps known between them. */
final class Configurations {
    private static final int END = -1;

    private final int width;
    private final IntList visits = new IntList();
    private final IntList firstLinks = new IntList();
    /** For each link: where it leads, and the next link from the same configuration. */
    private final IntList links = new IntList();

    private short[] places;
    private short[] waits;
    /** An open hash table of numbers, each plus one. */
    private int[] table = new int[64];

    Configurations(int members) {
        width = members;
        places = new short[16 * width];
        waits = new short[16 * width];
    }

    /** Each member's place, one configuration after another. */
    short[] places() {
        return places;
    }

    /** For how many steps the member had been away from its end when the configuration was first reached. */
    int wait(int node, int member) {
        return waits[width * node + member];
    }

    int linkCount() {
        return links.size() / 2;
    }

    /** Returns how often it has been visited before. */
    int countVisit(int node) {
        visits.set(node, visits.get(node) + 1);
        return visits.get(node) - 1;
    }

    /** Returns its number, which is new unless it has been seen. */
    int add(short[] configuration, short[] waited) {
        int at = find(configuration, 0);
        if (table[at] > 0) {
            return table[at] - 1;
        }
        int node = visits.size();
        if (width * (node + 1) > places.length) {
            places = Arrays.copyOf(places, 2 * places.length);
            waits = Arrays.copyOf(waits, places.length);
        }
        System.arraycopy(configuration, 0, places, width * node, width);
        System.arraycopy(waited, 0, waits, width * node, width);
        visits.add(0);
        firstLinks.add(END);
        table[at] = node + 1;
        if (2 * node > table.length) {
            table = new int[4 * table.length];
            for (int known = 0; known <= node; known++) {
                table[find(places, width * known)] = known + 1;
            }
        }
        return node;
    }

    private int find(short[] source, int from) {
        long hash = 0;
        for (int i = 0; i < width; i++) {
            hash = 1021 * hash + source[from + i];
        }
        int at = (int) Mix.hash(0, hash) & table.length - 1;
        while (table[at] > 0 && !holds(table[at] - 1, source, from)) {
            at = at + 1 & table.length - 1;
        }
        return at;
    }

    private boolean holds(int node, short[] source, int from) {
        for (int i = 0; i < width; i++) {
            if (places[width * node + i] != source[from + i]) {
                return false;
            }
        }
        return true;
    }

    void link(int from, int to) {
        links.add(to);
        links.add(firstLinks.get(from));
        firstLinks.set(from, links.size() - 2);
    }

    /** The fewest steps from the first configuration to one that passes the test, which must be possible. */
    IntList shortestWay(IntPredicate isEnd) {
        int[] previous = new int[visits.size()];
        Arrays.fill(previous, 1, previous.length, END);
        IntList queue = new IntList();
        queue.add(0);
        int done = 0;
        for (; !isEnd.test(queue.get(done)); done++) {
            for (int link = firstLinks.get(queue.get(done)); link != END; link = links.get(link + 1)) {
                if (previous[links.get(link)] == END) {
                    previous[links.get(link)] = queue.get(done);
                    queue.add(links.get(link));
                }
            }
        }
        IntList backward = new IntList();
        for (int node = queue.get(done); node != 0; node = previous[node]) {
            backward.add(node);
        }
        IntList way = new IntList();
        for (way.add(0); !backward.isEmpty(); ) {
            way.add(backward.pop());
        }
        return way;
    }
}
