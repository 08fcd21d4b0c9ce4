package dev.sidestep.rooms.internal;

import java.util.stream.IntStream;

/** Disjoint sets of numbers, each known by its lowest member. */
final class Groups {
    private final int[] parent;

    Groups(int size) {
        parent = IntStream.range(0, size).toArray();
    }

    int of(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    int join(int a, int b) {
        int low = Math.min(of(a), of(b));
        parent[Math.max(of(a), of(b))] = low;
        return low;
    }
}
