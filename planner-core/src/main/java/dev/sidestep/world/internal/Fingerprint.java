package dev.sidestep.world.internal;

import dev.sidestep.geometry.Mix;
import dev.sidestep.store.Encoder;
import dev.sidestep.world.Link;
import dev.sidestep.world.Shape;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A hash of all in a world that paths depend on, whatever the order in which the solids came. Saved roadmaps of every
 * version hold one, so the recipe must never change.
 */
public final class Fingerprint {
    private final Terrain terrain;
    /** A grid takes long to hash, and the crate beside it may move in every frame. */
    private Map<Hashed, Long> known = Map.of();

    private long revision = -1;
    private long value;

    /** Of the floors themselves, which never change; 0 until it is known. */
    private long floors;

    /** Shapes are told apart by identity, since comparing them takes as long as hashing. */
    private record Hashed(Shape shape, long mask) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Hashed hashed && hashed.shape == shape && hashed.mask == mask;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(shape);
        }
    }

    Fingerprint(Terrain terrain) {
        this.terrain = terrain;
    }

    public synchronized long value() {
        if (revision != terrain.revision()) {
            revision = terrain.revision();
            value = withTheRest(ofSolids());
        }
        return value;
    }

    /** As version 1 had it, for which an immovable agent at rest was a solid of the world's. */
    public synchronized long withFootprints() {
        Sheet footprints = terrain.footprints().sheet();
        return withTheRest(ofSolids()
                + IntStream.range(0, footprints.limit())
                        .filter(footprints::has)
                        .mapToLong(id -> hash(new Hashed(footprints.shapeOf(id), Terrain.AGENTS)))
                        .sum());
    }

    private long ofSolids() {
        Sheet solids = terrain.solids();
        Map<Hashed, Long> present = new HashMap<>();
        long sum = 0;
        for (int id = 0; id < solids.limit(); id++) {
            if (solids.has(id)) {
                sum += (2L * solids.floorOf(id) + 1)
                        * present.computeIfAbsent(
                                new Hashed(
                                        solids.shapeOf(id),
                                        solids.maskOf(id) == Sheet.LOOSE ? Terrain.EVERYONE : solids.maskOf(id)),
                                solid -> known.containsKey(solid) ? known.get(solid) : hash(solid));
            }
        }
        known = present;
        return sum;
    }

    private static long hash(Hashed solid) {
        Encoder out = new Encoder();
        SavedShapes.writeNumbered(solid.shape, out);
        return Mix.hashBytes(solid.mask, out.toBytes());
    }

    private long ofFloors() {
        if (floors == 0) {
            Encoder out = new Encoder();
            terrain.floors().plan().write(out);
            floors = Mix.hashBytes(0, out.toBytes());
        }
        return floors;
    }

    private long withTheRest(long solids) {
        Encoder out = new Encoder();
        SavedShapes.write(terrain.bounds(), out);
        out.writeInt(terrain.links().size());
        for (Link link : terrain.links()) {
            out.writeInt(link.id());
            SavedShapes.write(link.spec(), out);
        }
        terrain.writeCosts(out);
        if (!terrain.floors().isPlane()) {
            for (Link link : terrain.links()) {
                out.writeInt(link.fromFloor());
                out.writeInt(link.toFloor());
            }
            out.writeLong(ofFloors());
        }
        return Mix.hashBytes(solids, out.toBytes());
    }
}
