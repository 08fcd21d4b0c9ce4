package dev.sidestep.formats.scenario;

import dev.sidestep.formats.Heights;
import dev.sidestep.world.Link;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import org.jspecify.annotations.Nullable;

/** A link, with the id by which events know it, and the {@linkplain Heights heights} that choose the floors of its ends. */
public record LinkEntry(@Nullable String id, LinkSpec spec, double fromZ, double toZ) {
    /** With no heights. */
    public LinkEntry(@Nullable String id, LinkSpec spec) {
        this(id, spec, Heights.NONE, Heights.NONE);
    }

    /** The link as it is in its world. */
    public static LinkEntry of(@Nullable String id, Link link, World world) {
        double[] from = middle(link.spec().from());
        double[] to = middle(link.spec().to());
        return new LinkEntry(
                id,
                link.spec(),
                Heights.of(world, new Spot(link.fromFloor(), from[0], from[1])),
                Heights.of(world, new Spot(link.toFloor(), to[0], to[1])));
    }

    public Link addTo(World world) {
        return world.addLink(placedIn(world));
    }

    LinkSpec placedIn(World world) {
        if (!world.hasFloors()) {
            return spec;
        }
        double[] from = middle(spec.from());
        double[] to = middle(spec.to());
        return spec.floors(
                Heights.spot(world, from[0], from[1], fromZ).floor(),
                Heights.spot(world, to[0], to[1], toZ).floor());
    }

    private static double[] middle(double[] segment) {
        return new double[] {(segment[0] + segment[2]) / 2, (segment[1] + segment[3]) / 2};
    }
}
