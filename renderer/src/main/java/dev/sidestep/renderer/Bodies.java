package dev.sidestep.renderer;

import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.glUniform2f;

import dev.sidestep.crowd.AgentStatus;
import dev.sidestep.renderer.gl.HostState;
import dev.sidestep.renderer.gl.Mesh;
import dev.sidestep.renderer.gl.Words;

/** The agents in view: instanced quads with heading and status; when small, plain specks; when countless, dust. */
final class Bodies implements AutoCloseable {

    // The styles that agent.frag knows.
    private static final int PLAIN = 0;
    private static final int HOLLOW = 1;
    private static final int AT_REST = 2;
    private static final int CROSSED = 3;

    private static final int MOST_SPECKS = 10_000;

    private final Dust dust = new Dust();
    private final Mesh detailed = Mesh.ofQuads(3, 2);
    private final Mesh specks = Mesh.ofPoints(3);
    private final Words detailedRecords = new Words();
    private final Words speckRecords = new Words();

    /** The radius in points below which nobody is drawn: a few agents on a large map must still be found. */
    static double leastPoints(int agents) {
        return agents <= 100 ? 3.5 : agents <= 1000 ? 2 : 1;
    }

    /** The radius in points from which agents get a heading and a goal. A large crowd reads better as specks. */
    static double detailPoints(int agents) {
        return agents <= 200 ? 3 : agents <= 2000 ? 4 : 6;
    }

    /** Returns the number of agents drawn. */
    int draw(Frame frame, Brushes brushes, Camera camera, HostState host) {
        detailedRecords.clear();
        speckRecords.clear();
        double originX = camera.worldX(0);
        double originY = camera.worldY(0);
        double leastRadius = leastPoints(frame.size()) * camera.point();
        double detailRadius = detailPoints(frame.size()) * camera.point();
        double dustRadius = frame.size() > MOST_SPECKS ? camera.point() : 0;
        double pointsAPixel = 1 / camera.pixelRatio();
        int grains = 0;
        int drawn = 0;
        for (int i = 0; i < frame.size(); i++) {
            double x = frame.x(i);
            double y = frame.y(i);
            double radius = Math.max(frame.radius(i), leastRadius);
            if (!camera.sees(x, y, x, y, radius)) {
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
            records.addFloat(x - originX).addFloat(y - originY).addFloat(radius);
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
