package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.glUniform2f;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.renderer.gl.HostState;
import dev.sidestep.renderer.gl.Mesh;
import dev.sidestep.renderer.gl.Words;
import java.util.Arrays;
import org.joml.Vector2d;

/** The agents in view: instanced quads with heading and status; when small, plain specks; when countless, dust. */
final class Bodies implements AutoCloseable {

    // The styles that agent.frag knows.
    private static final int PLAIN = 0;
    private static final int HOLLOW = 1;
    private static final int AT_REST = 2;
    private static final int CROSSED = 3;

    private static final int MOST_SPECKS = 10_000;

    private final Dust dust = new Dust();
    private final Mesh detailed = Mesh.ofQuads(4, 2);
    private final Mesh specks = Mesh.ofPoints(4);
    private final Words detailedRecords = new Words();
    private final Words speckRecords = new Words();
    private long[] order = new long[0];

    /** The radius in points below which nobody is drawn: a few agents on a large map must still be found. */
    static double leastPoints(int agents) {
        return agents <= 100 ? 3.5 : agents <= 1000 ? 2 : 1;
    }

    /** The radius in points from which agents get a heading and a goal. A large crowd reads better as specks. */
    static double detailPoints(int agents) {
        return agents <= 200 ? 3 : agents <= 2000 ? 4 : 6;
    }

    /** Returns the number of agents drawn. */
    int draw(Scene scene, Frame frame, Brushes brushes, Camera camera, HostState host) {
        detailedRecords.clear();
        speckRecords.clear();
        boolean hasFloors = frame.scenery().levels().hasFloors();
        if (hasFloors) {
            sortFarthestFirst(frame, camera);
        }
        Vector2d origin = camera.pointAt(0, 0, 0, new Vector2d());
        double originX = origin.x;
        double originY = origin.y;
        double leastRadius = leastPoints(frame.size()) * camera.point();
        double detailRadius = detailPoints(frame.size()) * camera.point();
        double dustRadius = frame.size() > MOST_SPECKS && !hasFloors ? camera.point() : 0;
        double pointsAPixel = 1 / camera.pixelRatio();
        int grains = 0;
        int drawn = 0;
        for (int turn = 0; turn < frame.size(); turn++) {
            int i = hasFloors ? (int) order[turn] : turn;
            double x = frame.x(i);
            double y = frame.y(i);
            double radius = Math.max(frame.radius(i), leastRadius);
            if (hasFloors
                    ? !scene.shows(frame.floor(i)) || !camera.sees(x, y, frame.z(i), 2 * radius)
                    : !camera.sees(x, y, x, y, radius)) {
                continue;
            }
            drawn++;
            if (radius <= dustRadius) {
                if (grains++ == 0) {
                    dust.begin(camera);
                }
                dust.add(camera.pixelX(x) * pointsAPixel, camera.pixelY(y) * pointsAPixel, frame.colour(i));
                continue;
            }
            Words records = radius < detailRadius ? speckRecords : detailedRecords;
            records.addFloat(x - originX)
                    .addFloat(y - originY)
                    .addFloat(frame.z(i))
                    .addFloat(radius);
            if (radius >= detailRadius) {
                records.addFloat(frame.heading(i)).addFloat(styleOf(frame.status(i)));
            }
            records.add(frame.colour(i));
        }
        if (grains > 0) {
            dust.draw(brushes, camera);
        }
        specks.setInstances(speckRecords, GL_STREAM_DRAW);
        detailed.setInstances(detailedRecords, GL_STREAM_DRAW);
        brushes.speck.use();
        glUniform2f(brushes.speck.uniform("topLeft"), host.left(), host.bottom() + host.height());
        brushes.draw(brushes.speck, specks, camera, originX, originY);
        brushes.draw(brushes.agent, detailed, camera, originX, originY);
        return drawn;
    }

    /** Each entry has the agent's index in its low half. */
    private void sortFarthestFirst(Frame frame, Camera camera) {
        order = order.length < frame.size() ? new long[frame.size()] : order;
        for (int i = 0; i < frame.size(); i++) {
            order[i] =
                    (long) (int) (camera.scale() * camera.nearness(frame.x(i), frame.y(i), frame.z(i))) << Integer.SIZE
                            | i;
        }
        Arrays.sort(order, 0, frame.size());
    }

    private static int styleOf(AgentStatus status) {
        return switch (status) {
            case WAITING, YIELDING, PLANNING -> HOLLOW;
            case ARRIVED -> AT_REST;
            case STUCK, UNREACHABLE -> CROSSED;
            default -> PLAIN;
        };
    }

    @Override
    public void close() {
        dust.close();
        detailed.close();
        specks.close();
    }
}
