package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR;
import static org.lwjgl.opengl.GL33C.GL_SAMPLE_BUFFERS;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.glClearBufferfv;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import dev.sidestep.path.RoadmapView;
import dev.sidestep.renderer.gl.HostState;
import dev.sidestep.renderer.gl.Target;
import dev.sidestep.rooms.Doorway;
import dev.sidestep.rooms.Room;
import dev.sidestep.rooms.RoomMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that stands still. Its geometry is uploaded when it changes, and its picture is kept until the camera moves,
 * so on most frames it costs one copy however large the map is.
 */
final class Backdrop implements AutoCloseable {
    private static final float[] OUTSIDE = {
        (Palette.OUTSIDE >> 16 & 0xFF) / 255f, (Palette.OUTSIDE >> 8 & 0xFF) / 255f, (Palette.OUTSIDE & 0xFF) / 255f, 1
    };

    private final Brushes brushes;
    private final Target picture = new Target();
    private final Solids solids = new Solids();
    private final @Nullable Grounds grounds;
    private final SketchMesh reach = new SketchMesh(GL_STATIC_DRAW);
    private final SketchMesh zones = new SketchMesh(GL_STATIC_DRAW);
    private final SketchMesh rooms = new SketchMesh(GL_STATIC_DRAW);
    private final SketchMesh roadmap = new SketchMesh(GL_STATIC_DRAW);
    private final SketchMesh scratch = new SketchMesh(GL_STREAM_DRAW);
    private final Sketch sketch = new Sketch();
    private final double[] view = new double[9];
    private final double[] pictureView = new double[9];
    private boolean pictureIsStale = true;
    private boolean pictureIsUpsideDown;
    private @Nullable Scenery uploadedScenery;
    private int uploadedFloor;
    private @Nullable ReachMap uploadedReach;
    private Map<Integer, RoomMap> uploadedRooms = Map.of();
    private long uploadedClosures;
    private @Nullable RoadmapView uploadedRoadmap;

    /** It has grounds if it is for worlds with floors. */
    Backdrop(Brushes brushes, @Nullable Grounds grounds) {
        this.grounds = grounds;
        this.brushes = brushes;
    }

    void draw(Scene scene, Scenery scenery, Camera camera, HostState host) {
        upload(scene, scenery);
        boolean showsWorld = scene.layers().contains(Layer.WORLD);
        brushes.setGhost(0);
        boolean canCopy = glGetInteger(GL_SAMPLE_BUFFERS) == 0;
        // Mesa stores a window top row first. A picture stored likewise is copied as plain memory, 50 times as fast.
        boolean upsideDown = canCopy && host.isWindow();
        // Floors hide what is under them, even where the host draws them itself.
        if ((showsWorld || grounds != null)
                && (hasMoved(camera) || pictureIsStale || upsideDown != pictureIsUpsideDown)) {
            pictureIsUpsideDown = upsideDown;
            repaint(scenery, camera);
        }
        host.bindTarget();
        if (grounds != null) {
            grounds.bindSurface();
        }
        if (!showsWorld) {
            List.of(reach, rooms, roadmap).forEach(mesh -> mesh.draw(brushes, camera));
            return;
        }
        glDisable(GL_BLEND);
        if (canCopy) {
            picture.copyTo(host.left(), host.bottom(), upsideDown);
        } else {
            brushes.drawOverView(picture.texture(), camera);
        }
        glEnable(GL_BLEND);
    }

    /** Draws the obstacles and the outside, over whatever has spilt onto them. */
    void drawSolids(Scenery scenery, Camera camera) {
        solids.draw(brushes, camera);
        if (grounds != null) {
            grounds.drawEdges(brushes, camera);
            return;
        }
        sketch.clear();
        Markings.surround(scenery.bounds(), camera, sketch);
        scratch.upload(sketch);
        scratch.draw(brushes, camera);
    }

    @SuppressWarnings("ReferenceEquality") // These are immutable and large: a new one means a change.
    private void upload(Scene scene, Scenery scenery) {
        boolean all = scene.floor() != uploadedFloor
                || (grounds != null
                        && !scenery.levels().hasGroundOf(uploadedScenery == null ? null : uploadedScenery.levels()));
        uploadedFloor = scene.floor();
        Supplier<Sketch> blank = () -> new Sketch().drape(scenery.levels(), scene.floor(), 0);
        if (all || scenery != uploadedScenery) {
            if (grounds != null) {
                grounds.upload(scenery.levels(), scene.floor());
            }
            solids.upload(scenery, blank.get());
            zones.upload(Markings.zonesAndLinks(scenery, blank.get()));
            uploadedScenery = scenery;
            pictureIsStale = true;
        }
        if (all || !scene.roomsByFloor().equals(uploadedRooms) || closures(uploadedRooms) != uploadedClosures) {
            uploadedRooms = scene.roomsByFloor();
            uploadedClosures = closures(uploadedRooms);
            Sketch tints = blank.get();
            uploadedRooms.forEach((floor, map) -> Markings.rooms(map, scenery.levels(), floor, tints));
            rooms.upload(tints);
            pictureIsStale = true;
        }
        if (all || scene.roadmap() != uploadedRoadmap) {
            uploadedRoadmap = scene.roadmap();
            roadmap.upload(Markings.roadmap(uploadedRoadmap, blank.get()));
            pictureIsStale = true;
        }
        if (all || scene.reach() != uploadedReach) {
            uploadedReach = scene.reach();
            reach.upload(uploadedReach == null ? blank.get() : uploadedReach.sketch(blank.get()));
            pictureIsStale = true;
        }
    }

    /** A hash of which rooms and doorways are closed. */
    private static long closures(Map<Integer, RoomMap> maps) {
        long hash = 0;
        for (RoomMap map : maps.values()) {
            for (Room room : map.rooms()) {
                hash = 31 * hash + (room.isClosed() ? 1 : 0);
            }
            for (Doorway doorway : map.doorways()) {
                hash = 31 * hash + (doorway.isClosed() ? 1 : 0);
            }
        }
        return hash;
    }

    private boolean hasMoved(Camera camera) {
        view[0] = camera.pixelX(0, 0);
        view[1] = camera.pixelY(0, 0, 0);
        view[2] = camera.scale();
        view[3] = camera.width();
        view[4] = camera.isYDown() ? camera.height() : -camera.height();
        view[5] = camera.pixelRatio();
        view[6] = camera.turn();
        view[7] = camera.tilt();
        view[8] = camera.stretch();
        boolean moved = !Arrays.equals(view, pictureView);
        System.arraycopy(view, 0, pictureView, 0, view.length);
        return moved;
    }

    private void repaint(Scenery scenery, Camera camera) {
        picture.bind(camera.width(), camera.height());
        brushes.setUpsideDown(pictureIsUpsideDown);
        glClearBufferfv(GL_COLOR, 0, OUTSIDE);
        if (grounds != null) {
            grounds.draw(brushes, camera, pictureIsUpsideDown);
            reach.draw(brushes, camera);
        } else {
            sketch.clear();
            Markings.floor(scenery.bounds(), camera, sketch);
            scratch.upload(sketch);
            scratch.draw(brushes, camera);
            reach.draw(brushes, camera);
            brushes.setShadow(Palette.SHADOW);
            solids.draw(brushes, camera);
            brushes.setShadow(0);
        }
        rooms.draw(brushes, camera);
        zones.draw(brushes, camera);
        roadmap.draw(brushes, camera);
        drawSolids(scenery, camera);
        brushes.setUpsideDown(false);
        pictureIsStale = false;
    }

    @Override
    public void close() {
        picture.close();
        solids.close();
        List.of(reach, zones, rooms, roadmap, scratch).forEach(SketchMesh::close);
    }
}
