package dev.sidestep.path;

import dev.sidestep.oracle.RandomWorld;
import dev.sidestep.world.Area;
import dev.sidestep.world.Grid;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Obstacle;
import dev.sidestep.world.Shape;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Draws edits that can be made to a random world and to copies of it alike. */
final class RandomEdits {
    private RandomEdits() {}

    /** An edit of what blocks: obstacles and closed areas. */
    static Consumer<World> ofBlocks(RandomWorld scene) {
        Shape shape = scene.shape();
        int pick = scene.random.nextInt(1000);
        double dx = scene.radius * scene.random.nextInt(-4, 5);
        double dy = scene.radius * scene.random.nextInt(-4, 5);
        int kind = scene.world.obstacles().isEmpty() ? 0 : scene.random.nextInt(8);
        if (kind > 3 && kind < 7 && scene.world.obstacles().get(0).shape() instanceof Grid grid) {
            int[] cells = IntStream.range(0, 2 + pick % 4 * 2)
                    .map(i -> scene.random.nextInt(i % 2 == 0 ? grid.columns() : grid.rows()))
                    .toArray();
            return world -> world.obstacles().get(0).setCells(cells, pick % 3 == 0);
        } else if (kind == 7 && !scene.world.areas().isEmpty()) {
            return world -> toggle(area(world, pick));
        }
        return switch (kind) {
            case 0, 1 -> world -> world.add(shape);
            case 2, 3 -> world -> obstacle(world, pick).remove();
            case 4 -> world -> obstacle(world, pick).moveBy(dx, dy);
            default ->
                shape instanceof Wall
                        ? world -> obstacle(world, pick).setShape(shape)
                        : world -> world.addArea(shape, 1).close();
        };
    }

    /** An edit of any kind: costs, teams and links too. */
    static Consumer<World> ofAnything(RandomWorld scene) {
        Shape shape = scene.shape();
        int pick = scene.random.nextInt(1000);
        double cost = scene.random.nextDouble(0.3, 4);
        double[] from = scene.point();
        double[] to = scene.point();
        LinkSpec link = LinkSpec.between(from[0], from[1], to[0], to[1]);
        int kind = scene.random.nextInt(14);
        if (kind == 0 && !(shape instanceof Wall)) {
            return world -> world.addArea(shape, cost);
        } else if (kind == 1) {
            return world -> world.addLink(pick % 2 == 0 ? link : link.oneWay().cost(cost));
        } else if (kind == 2 && !scene.world.links().isEmpty()) {
            return world -> world.links().get(pick % world.links().size()).remove();
        } else if (kind > 5 || scene.world.areas().isEmpty()) {
            return ofBlocks(scene);
        }
        return switch (kind) {
            case 3 -> world -> area(world, pick).closeTo(pick % 3);
            case 4 -> world -> area(world, pick).remove();
            default -> world -> area(world, pick).setCost(cost);
        };
    }

    private static void toggle(Area area) {
        if (area.isClosedTo(0)) {
            area.open();
        } else {
            area.close();
        }
    }

    private static Obstacle obstacle(World world, int pick) {
        return world.obstacles().get(pick % world.obstacles().size());
    }

    private static Area area(World world, int pick) {
        return world.areas().get(pick % world.areas().size());
    }
}
