package dev.sidestep.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL33C.GL_COLOR;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE3;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL33C.GL_ZERO;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glClearBufferfv;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.rooms.RoomMap;
import dev.sidestep.steering.BehaviorType;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.testing.Needs;
import dev.sidestep.world.Grid;
import dev.sidestep.world.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RendererTest {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 300;

    private Offscreen offscreen;
    private Renderer renderer;
    private final Camera camera = new Camera();
    private int[] pixels;

    @BeforeEach
    void open() {
        try {
            offscreen = Offscreen.open(WIDTH, HEIGHT);
        } catch (GraphicsUnavailableException e) {
            Needs.that(false, "OpenGL: " + e.getMessage());
        }
        renderer = new Renderer();
    }

    @AfterEach
    void close() {
        if (offscreen != null) {
            renderer.close();
            int error = glGetError();
            offscreen.close();
            assertThat(error).isEqualTo(GL_NO_ERROR);
        }
    }

    private static Scene sceneOf(World world, AgentSpec... agents) {
        Scene scene = new Scene();
        try (Crowd crowd = Crowd.builder(world).threads(1).build()) {
            Arrays.stream(agents).forEach(crowd::add);
            scene.record(crowd);
        }
        return scene;
    }

    private static Scene packed(int agents) {
        Scene scene = new Scene();
        Scenery scenery = Scenery.of(
                World.builder().bounds(0, 0, 100, 100).circle(50, 50, 5).build());
        for (int step = 0; step < 3; step++) {
            Frame frame = scene.history().begin(step, step, scenery, agents);
            for (int id = 0; id < agents; id++) {
                frame.add(id, id % 100 + 0.1 * step, id / 100, 0.4, Palette.BLUE)
                        .withGoal(50, 80);
            }
        }
        return scene;
    }

    private void drawAll(Scene scene) {
        camera.fit(scene.frame().scenery().bounds());
        draw(scene);
    }

    private void draw(Scene scene) {
        renderer.draw(scene, camera);
        pixels = offscreen.pixels();
    }

    private int at(double x, double y) {
        return pixels[(int) camera.pixelY(y) * WIDTH + (int) camera.pixelX(x)];
    }

    @Test
    void everythingIsWhereTheCameraSaysAlsoFarFromTheOriginAndUpsideDown() {
        for (double o : new double[] {0, 1e8}) {
            BitSet blocked = new BitSet();
            blocked.set(0);
            World world = World.builder()
                    .bounds(o, o, o + 12, o + 8)
                    .circle(o + 2, o + 6, 1)
                    .polygon(o + 8, o + 1, o + 11, o + 1, o + 11, o + 4, o + 10, o + 4, o + 10, o + 2, o + 8, o + 2)
                    .wall(o + 7.5, o + 5, o + 7.5, o + 8)
                    .add(Grid.of(2, 2, blocked, o, o, 1))
                    .build();
            Scene scene = sceneOf(
                    world,
                    AgentSpec.at(o + 5, o + 3).radius(1).heading(Math.PI / 2).goal(o + 10, o + 6));
            for (boolean yDown : new boolean[] {false, true}) {
                camera.setYDown(yDown);
                scene.history().last().withStatus(AgentStatus.MOVING, -1);
                drawAll(scene);
                assertThat(pixels[0]).isEqualTo(Palette.OUTSIDE);
                assertThat(List.of(at(o + 2, o + 6), at(o + 10.5, o + 3), at(o + 7.5, o + 6.5), at(o + 0.5, o + 0.5)))
                        .containsOnly(Palette.SOLID);
                assertThat(List.of(at(o + 8.5, o + 3.5), at(o + 0.5, o + 1.5), at(o + 1.5, o + 0.5)))
                        .containsOnly(Palette.FLOOR);
                assertThat(at(o + 5, o + 3.4)).as("the dart, ahead").isEqualTo(Palette.WHITE);
                assertThat(at(o + 5, o + 2.6)).as("the body, behind").isEqualTo(Palette.BLUE);
                assertThat(at(o + 10.5, o + 6.5) & 0xFF0000)
                        .as("the goal's ring")
                        .isLessThan(0xD00000);
            }
        }
    }

    @Test
    void edgesAreSmooth() {
        drawAll(sceneOf(World.builder().bounds(0, 0, 12, 8).circle(6, 4, 3).build()));
        assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(60);
    }

    @Test
    void anEditOfTheWorldShowsInTheNextPicture() {
        World world = World.builder().bounds(0, 0, 12, 8).circle(2.5, 2.5, 1).build();
        try (Crowd crowd = Crowd.builder(world).threads(1).build()) {
            Scene scene = new Scene();
            scene.record(crowd);
            drawAll(scene);
            world.obstacles().get(0).moveBy(5, 0);
            crowd.step(0.1);
            scene.record(crowd);
            draw(scene);
            assertThat(List.of(at(2.5, 2.5), at(7.5, 2.5))).containsExactly(Palette.FLOOR, Palette.SOLID);
            scene.seek(0);
            draw(scene);
            assertThat(List.of(at(2.5, 2.5), at(7.5, 2.5))).containsExactly(Palette.SOLID, Palette.FLOOR);
        }
    }

    @Test
    void drawCallsDoNotGrowWithTheCrowd() {
        int[] calls = new int[2];
        for (int i = 0; i < 2; i++) {
            Scene scene = packed(i == 0 ? 10 : 10_000);
            scene.layers().addAll(EnumSet.allOf(Layer.class));
            drawAll(scene);
            assertThat(renderer.agentsDrawn()).isEqualTo(scene.frame().size());
            calls[i] = renderer.drawCalls();
        }
        assertThat(calls[1]).isPositive().isLessThanOrEqualTo(calls[0]);
    }

    @Test
    void aCountlessCrowdIsDrawnWhereItStands() {
        Scene scene = new Scene();
        Frame frame = scene.history()
                .begin(0, 0, Scenery.of(World.builder().bounds(0, 0, 400, 300).build()), 0);
        for (int id = 0; id < 40_000; id++) {
            frame.add(id, 100 + id % 200 * 0.5, 150 + Math.floorDiv(id, 200) * 0.5, 0.25, Palette.ORANGE);
        }
        for (int ratio = 1; ratio <= 2; ratio++) {
            camera.setPixelRatio(ratio).setYDown(ratio == 2);
            drawAll(scene);
            for (int inside : List.of(at(103, 153), at(197, 247))) {
                assertThat(inside >> 8 & 0xFF).as("green").isCloseTo(Palette.ORANGE >> 8 & 0xFF, within(8));
                assertThat(inside & 0xFF).as("blue").isLessThan(16);
            }
            assertThat(List.of(at(95, 175), at(205, 175), at(125, 145), at(125, 255)))
                    .allMatch(outside -> (outside & 0xFF) > 0xD0);
        }
    }

    @Test
    void thoseWhoShareAGoalShareAColourAndOpposedFlowsDiffer() {
        Frame frame = sceneOf(
                        World.builder().bounds(0, 0, 12, 8).build(),
                        AgentSpec.at(1, 4).goal(6, 4),
                        AgentSpec.at(6, 1).goal(6, 4),
                        AgentSpec.at(11, 6).goal(1, 6))
                .frame();
        assertThat(frame.colour(1)).isEqualTo(frame.colour(0)).isNotEqualTo(frame.colour(2));
    }

    @Test
    void aTrailGoesRoundItsCornerAndDoesNotJoinAJump() {
        Scene scene = new Scene();
        Scenery scenery = Scenery.of(World.builder().bounds(0, 0, 12, 8).build());
        for (int step = 0; step <= 30; step++) {
            double x = step <= 20 ? 1.5 + 0.3 * Math.min(step, 10) : 10.5;
            double y = 1.5 + 0.3 * Math.max(0, step - 10);
            scene.history()
                    .begin(step, step / 10.0, scenery, 1)
                    .add(0, x, y, 0.3, Palette.BLUE)
                    .withMotion(3, 0, 0);
        }
        scene.layers().add(Layer.TRAILS);
        drawAll(scene);
        assertThat(List.of(at(2.5, 1.5), at(4.3, 1.5), at(4.5, 2.5), at(10.5, 5.5)))
                .doesNotContain(Palette.FLOOR);
        assertThat(List.of(at(4.2, 1.8), at(7.5, 4.65))).containsOnly(Palette.FLOOR);
    }

    @Test
    void agentsOutOfViewAreNotDrawn() {
        Scene scene = packed(10_000);
        drawAll(scene);
        camera.zoomAt(WIDTH / 2.0, HEIGHT / 2.0, 10);
        draw(scene);
        assertThat(renderer.agentsDrawn()).isBetween(150, 250);
    }

    @Test
    void aHostsStateAndTheRestOfItsFramebufferAreLeftAlone() {
        int array = glGenVertexArrays();
        int texture = glGenTextures();
        int framebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindVertexArray(array);
        glBindTexture(GL_TEXTURE_2D, texture);
        glActiveTexture(GL_TEXTURE3);
        glEnable(GL_CULL_FACE);
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
        glClearBufferfv(GL_COLOR, 0, new float[] {1, 0, 0, 1});
        glViewport(WIDTH / 2, 0, WIDTH / 2, HEIGHT);
        Scene scene = packed(10);
        scene.layers().add(Layer.DENSITY);
        renderer.draw(scene, camera.fit(scene.frame().scenery().bounds()));

        int[] viewport = new int[4];
        glGetIntegerv(GL_VIEWPORT, viewport);
        assertThat(viewport).containsExactly(WIDTH / 2, 0, WIDTH / 2, HEIGHT);
        assertThat(glGetInteger(GL_VERTEX_ARRAY_BINDING)).isEqualTo(array);
        assertThat(glGetInteger(GL_READ_FRAMEBUFFER_BINDING)).isEqualTo(framebuffer);
        assertThat(glGetInteger(GL_CURRENT_PROGRAM)).isZero();
        assertThat(glGetInteger(GL_BLEND_SRC_RGB)).isEqualTo(GL_DST_COLOR);
        assertThat(List.of(glIsEnabled(GL_CULL_FACE), glIsEnabled(GL_BLEND))).containsExactly(true, false);
        assertThat(glGetInteger(GL_ACTIVE_TEXTURE)).isEqualTo(GL_TEXTURE3);
        glActiveTexture(GL_TEXTURE0);
        assertThat(glGetInteger(GL_TEXTURE_BINDING_2D)).isEqualTo(texture);
        pixels = offscreen.pixels();
        assertThat(pixels[HEIGHT / 2 * WIDTH + WIDTH / 4]).isEqualTo(0xFFFF0000);
        assertThat(pixels[HEIGHT / 2 * WIDTH + 3 * WIDTH / 4]).isEqualTo(Palette.SOLID);
    }

    @Test
    void withoutTheWorldLayerTheCrowdLiesOverTheHostsPicture() {
        glClearBufferfv(GL_COLOR, 0, new float[] {1, 0, 0, 1});
        Scene scene = sceneOf(
                World.builder().bounds(0, 0, 12, 8).build(), AgentSpec.at(5, 3).radius(1));
        scene.layers().remove(Layer.WORLD);
        drawAll(scene);
        assertThat(List.of(at(9, 6), at(4.4, 3))).containsExactly(0xFFFF0000, Palette.GREY);
    }

    @Test
    void aMultisampledTargetGetsTheSamePicture() {
        Scene scene =
                sceneOf(World.builder().bounds(0, 0, 12, 8).circle(2, 6, 1).build());
        int plain = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int storage = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, storage);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_RGBA8, WIDTH, HEIGHT);
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
        renderer.draw(scene, camera.fit(scene.frame().scenery().bounds()));
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, plain);
        glBlitFramebuffer(0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        pixels = offscreen.pixels();
        assertThat(List.of(at(2, 6), at(2.5, 2.5))).containsExactly(Palette.SOLID, Palette.FLOOR);
    }

    @Test
    void eachLayerChangesThePicture() {
        World world = World.builder()
                .bounds(0, 0, 24, 12)
                .polygon(8, 0, 16, 0, 16, 5.6, 8, 5.6)
                .polygon(8, 6.4, 16, 6.4, 16, 12, 8, 12)
                .build();
        Scene scene = new Scene();
        try (Crowd crowd = Crowd.builder(world).threads(1).build()) {
            crowd.add(AgentSpec.at(3, 2).goal(21, 2));
            crowd.add(AgentSpec.at(20, 10).goal(3, 10));
            crowd.add(AgentSpec.at(2, 9).radius(0.6).goal(21, 9));
            crowd.add(AgentSpec.at(22, 6)).setBehavior(StockBehavior.of(BehaviorType.WANDER, List.of(), List.of()));
            for (int step = 0; step < 300; step++) {
                crowd.step(1.0 / 60);
                scene.record(crowd);
            }
            Planner planner = Planner.builder(world).build();
            scene.setRoadmap(planner.roadmap(0.25));
            scene.setRooms(RoomMap.find(world, 0.25));
            scene.setReach(ReachMap.of(Scenery.of(world), 0.25));
            scene.setSearch(planner.plan(PathQuery.of(3, 2, 21, 2).radius(0.25).traced()));
            scene.layers().retainAll(Set.of(Layer.WORLD));
            drawAll(scene);
            int[] bare = pixels;
            // So few agents share no tree and need no joint plan; the workbench's tests have those.
            for (Layer layer : EnumSet.complementOf(EnumSet.of(Layer.WORLD, Layer.TREES, Layer.JOINT_PLANS))) {
                scene.layers().add(layer);
                draw(scene);
                assertThat(Arrays.equals(pixels, bare)).as("%s on", layer).isFalse();
                scene.layers().remove(layer);
                draw(scene);
                assertThat(Arrays.equals(pixels, bare))
                        .as("%s off again", layer)
                        .isTrue();
            }
        }
    }
}
