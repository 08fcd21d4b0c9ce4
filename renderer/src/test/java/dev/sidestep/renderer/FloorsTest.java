package dev.sidestep.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.path.PathQuery;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.Circle;
import dev.sidestep.world.FloorSpec;
import dev.sidestep.world.LinkSpec;
import dev.sidestep.world.Polygon;
import dev.sidestep.world.Relief;
import dev.sidestep.world.Spot;
import dev.sidestep.world.Wall;
import dev.sidestep.world.World;
import java.util.EnumSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Two storeys, one above the other, and a ramp between them. */
class FloorsTest {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 300;
    private static final int LOWER = 0;
    private static final int RAMP = 1;
    private static final int UPPER = 2;

    private final World world = World.builder()
            .floor(FloorSpec.of(Polygon.of(0, 0, 22, 0, 22, 10, 18, 10, 18, 3, 10, 3, 10, 10, 0, 10)))
            .floor(FloorSpec.of(Polygon.of(10, 6, 18, 6, 18, 8, 10, 8)).relief(new Relief.Slope(10, 6, 6, 18, 6, 0)))
            .floor(FloorSpec.of(Polygon.of(0, 0, 10, 0, 10, 10, 0, 10)).height(6))
            .seam(LOWER, RAMP)
            .seam(RAMP, UPPER)
            .build();
    private final Camera camera = new Camera().survey(Scenery.of(world)).resize(WIDTH, HEIGHT);
    private final Scene scene = new Scene();

    private static Offscreen offscreen() {
        try {
            return Offscreen.open(WIDTH, HEIGHT);
        } catch (GraphicsUnavailableException e) {
            Needs.that(false, "OpenGL: " + e.getMessage());
            throw e;
        }
    }

    private int at(int[] pixels, double x, double y, double z) {
        return pixels[(int) camera.pixelY(x, y, z) * WIDTH + (int) camera.pixelX(x, y)];
    }

    @Test
    void aPixelGivesBackThePlaceThatItShowsFromAnyAngle() {
        scene.history().begin(0, 0, Scenery.of(world), 0);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            camera.setYDown(random.nextBoolean())
                    .setAngles(7 * random.nextDouble(), 0.5 * random.nextDouble())
                    .setStretch(1 + random.nextDouble());
            camera.zoomAt(100, 100, 0.5 + random.nextDouble());
            Spot spot = i % 2 == 0
                    ? new Spot(RAMP, 11 + 6 * random.nextDouble(), 7)
                    : new Spot(LOWER, 5, 1 + 8 * random.nextDouble());
            double x = camera.pixelX(spot.x(), spot.y());
            double y = camera.pixelY(spot.x(), spot.y(), world.heightAt(spot));
            scene.setFloor(Scene.ALL_FLOORS);
            assertThat(world.heightAt(scene.spotAt(camera, x, y))).isGreaterThan(world.heightAt(spot) - 1e-6);
            scene.setFloor(spot.floor());
            Spot found = scene.spotAt(camera, x, y);
            assertThat(new double[] {found.floor(), found.x(), found.y()})
                    .containsExactly(new double[] {spot.floor(), spot.x(), spot.y()}, within(1e-6));
        }
    }

    @Test
    void aFloorHidesWhatIsUnderItUnlessThatIsChosen() {
        world.floor(LOWER).add(new Circle(3, 3, 1));
        try (Offscreen offscreen = offscreen();
                Renderer renderer = new Renderer();
                Crowd crowd = Crowd.builder(world).threads(1).build()) {
            crowd.add(AgentSpec.at(new Spot(LOWER, 7, 7)).radius(1));
            scene.record(crowd);
            renderer.draw(scene, camera);
            assertThat(at(offscreen.pixels(), 3, 3, 0)).as("slantwise").isEqualTo(Palette.SOLID);
            assertThat(at(offscreen.pixels(), 3, 3, 6)).isEqualTo(Palette.FLOOR);

            renderer.draw(scene, camera.setAngles(0, 0));
            assertThat(at(offscreen.pixels(), 3, 3, 0)).as("from above").isEqualTo(Palette.FLOOR);
            int ghost = at(offscreen.pixels(), 7.6, 7.4, 0);
            assertThat(ghost).isNotIn(Palette.FLOOR, Palette.GREY);

            scene.setFloor(LOWER);
            renderer.draw(scene, camera);
            assertThat(at(offscreen.pixels(), 3, 3, 0)).isEqualTo(Palette.SOLID);
            assertThat(at(offscreen.pixels(), 7.6, 7.4, 0)).isNotEqualTo(ghost);

            scene.setFloor(UPPER);
            renderer.draw(scene, camera);
            assertThat(renderer.agentsDrawn()).isZero();
            assertThat(glGetError()).isEqualTo(GL_NO_ERROR);
        }
    }

    @Test
    void eachLayerIsDrawnOnItsOwnFloorAndOnNoOther() {
        world.floor(UPPER).add(Wall.of(5, 0, 5, 4.6));
        world.floor(UPPER).add(Wall.of(5, 5.4, 5, 10));
        try (Offscreen offscreen = offscreen();
                Renderer renderer = new Renderer();
                Crowd crowd = Crowd.builder(world).threads(1).build()) {
            crowd.add(AgentSpec.at(new Spot(UPPER, 2, 2)).goal(new Spot(UPPER, 8, 2)));
            crowd.add(AgentSpec.at(new Spot(UPPER, 8, 8)).goal(new Spot(UPPER, 2, 7)));
            crowd.add(AgentSpec.at(new Spot(UPPER, 1, 9)).radius(0.6).goal(new Spot(UPPER, 8, 4)));
            for (int step = 0; step < 150; step++) {
                crowd.step(1.0 / 60);
                scene.record(crowd);
            }
            scene.setSearch(crowd.planner()
                    .plan(PathQuery.of(new Spot(UPPER, 2, 2), new Spot(UPPER, 8, 2))
                            .traced()));
            scene.setRoomsByFloor(Map.of(UPPER, RoomMap.find(Scenery.of(world).planOf(UPPER), 0.25)));
            // With this stretch, no part of the upper floor is as low on the screen as any of the lower.
            camera.setAngles(0, 1).setStretch(2);
            int lowerStarts = WIDTH * (int) camera.pixelY(0, 10, 0);
            scene.layers().retainAll(Set.of(Layer.WORLD));
            renderer.draw(scene, camera);
            int[] bare = offscreen.pixels();
            for (Layer layer : EnumSet.of(
                    Layer.ROOMS,
                    Layer.SEARCH,
                    Layer.RAW_PATH,
                    Layer.PATHS,
                    Layer.PASSAGES,
                    Layer.TRAILS,
                    Layer.DENSITY,
                    Layer.GOALS,
                    Layer.AGENTS,
                    Layer.TRAFFIC,
                    Layer.REASONS)) {
                scene.layers().add(layer);
                renderer.draw(scene, camera);
                int[] pixels = offscreen.pixels();
                assertThat(IntStream.range(WIDTH, bare.length - WIDTH)
                                .filter(i -> pixels[i] != bare[i] && isPlain(bare, i))
                                .max()
                                .orElse(-1))
                        .as(layer.key())
                        .isBetween(0, lowerStarts);
                scene.layers().remove(layer);
            }
        }
    }

    /** Not on an edge, which may be drawn twice. */
    private static boolean isPlain(int[] pixels, int at) {
        return IntStream.of(-WIDTH, -1, 1, WIDTH).allMatch(step -> pixels[at + step] == pixels[at]);
    }

    @Test
    void theGroundOnEachSideOfANarrowRampIsAPartOfItsOwn() {
        assertThat(ReachMap.of(Scenery.of(world), 0.9).partCount()).isEqualTo(1);
        assertThat(ReachMap.of(Scenery.of(world), 1.1).partCount()).isEqualTo(2);
        world.addLink(
                LinkSpec.between(new Spot(UPPER, 5, 5), new Spot(LOWER, 5, 5)).oneWay());
        assertThat(ReachMap.of(Scenery.of(world), 1.1).partCount()).isEqualTo(2);
        world.addLink(
                LinkSpec.between(new Spot(LOWER, 3, 3), new Spot(UPPER, 3, 3)).oneWay());
        assertThat(ReachMap.of(Scenery.of(world), 1.1).partCount()).isEqualTo(1);
    }

    @Test
    void theReachHasOneShadeAcrossASeamAndHangsOverNone() {
        World halves = World.builder()
                .floor(FloorSpec.of(Polygon.of(0, 0, 11, 0, 10, 10, 0, 10)))
                .floor(FloorSpec.of(Polygon.of(11, 0, 20, 0, 20, 10, 10, 10)))
                .seam(0, 1)
                .build();
        Scenery scenery = Scenery.of(halves);
        scene.history().begin(0, 0, scenery, 0);
        scene.setReach(ReachMap.of(scenery, 2));
        scene.layers().add(Layer.REACH);
        camera.survey(scenery).setAngles(0, 0);
        try (Offscreen offscreen = offscreen();
                Renderer renderer = new Renderer()) {
            renderer.draw(scene, camera);
            int[] both = offscreen.pixels();
            assertThat(at(both, 5, 5, 0)).isNotEqualTo(at(both, 1, 5, 0));
            assertThat(IntStream.range(0, 40).map(i -> at(both, 9.5 + i / 20.0, 5, 0)))
                    .containsOnly(at(both, 5, 5, 0));

            scene.setFloor(0);
            renderer.draw(scene, camera);
            assertThat(at(offscreen.pixels(), 10.65, 5, 0)).isEqualTo(Palette.OUTSIDE);
        }
    }

    @Test
    void betweenTwoFramesAnAgentKeepsToTheGround() {
        Scenery scenery = Scenery.of(world);
        scene.history()
                .begin(0, 0, scenery, 1)
                .add(0, 6, 7, 0.5, Palette.BLUE)
                .withMotion(8, 0, 0)
                .withFloor(UPPER, 6);
        scene.history()
                .begin(1, 1, scenery, 1)
                .add(0, 14, 7, 0.5, Palette.BLUE)
                .withMotion(8, 0, 0)
                .withFloor(RAMP, 3);
        scene.seek(0.25);
        assertThat(scene.frame().spot(0)).isEqualTo(new Spot(UPPER, 8, 7));
        assertThat(scene.frame().z(0)).isEqualTo(6);
        scene.seek(0.75);
        assertThat(scene.frame().spot(0)).isEqualTo(new Spot(RAMP, 12, 7));
        assertThat(scene.frame().z(0)).isEqualTo(4.5);
    }
}
