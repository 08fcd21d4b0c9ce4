package dev.sidestep.formats.paths;

import dev.sidestep.formats.document.Json;
import dev.sidestep.path.Narrows;
import dev.sidestep.path.Obstruction;
import dev.sidestep.world.Link;
import dev.sidestep.world.Spot;
import dev.sidestep.world.World;
import java.util.Locale;
import java.util.Map;

/** Why a goal is unreachable, ready for {@link Json}. */
public final class Obstructions {
    private Obstructions() {}

    /** The keys {@code largestRadius} and {@code reason}. */
    public static Map<String, Object> of(Obstruction why, World world) {
        Map<String, Object> reason =
                Json.object("cause", why.cause().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        reason.put("at", point(why.place(), world));
        Narrows gap = why.narrows();
        if (gap != null) {
            reason.put("gap", Json.object("at", point(gap.middle(), world), "width", gap.width()));
        }
        Link link = why.link();
        if (link != null) {
            reason.put("link", link.id());
        }
        if (why.area() != null) {
            reason.put("area", world.areas().indexOf(why.area()));
        }
        reason.put("text", why.toString());
        return Json.object("largestRadius", why.largestRadius(), "reason", reason);
    }

    private static double[] point(Spot spot, World world) {
        return world.hasFloors()
                ? new double[] {spot.x(), spot.y(), world.heightAt(spot)}
                : new double[] {spot.x(), spot.y()};
    }
}
