package dev.sidestep.arena;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.sidestep.steering.Sight;
import dev.sidestep.steering.Vision;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.joml.Vector2dc;

/** The server's messages, each as the bytes of one line. */
final class Replies {
    // The fast writer's digits do not depend on the JDK.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** Nothing is ever fired, but agents written for the game read these on arrival. */
    private static final String GEAR = "{\"gun\":{\"genre\":\"weapon\",\"kind\":\"gun\",\"specs\":{\"shootcost\":200,"
            + "\"shootcooldown\":3,\"projectilespeed\":15,\"projectiledamage\":400,\"projectilerange\":1200}}}";

    private static final int SHOOT_RECOVERY_RATE = 10;

    private Replies() {}

    static byte[] welcome() {
        return message("welcome", json -> {
            json.writeNumberField("maxspeed", Stock.MAX_SPEED);
            json.writeNumberField("maxsteeringforce", Stock.MAX_STEERING_FORCE);
            json.writeNumberField("maxangularvelocity", Stock.MAX_TURN);
            json.writeNumberField("visionradius", Stock.VISION_RADIUS);
            json.writeNumberField("visionangle", Stock.VISION_ANGLE);
            json.writeNumberField("bodyradius", Stock.RADIUS);
            json.writeNumberField("maxshootenergy", Stock.ENERGY);
            json.writeNumberField("shootrecoveryrate", SHOOT_RECOVERY_RATE);
            json.writeFieldName("gear");
            json.writeRawValue(GEAR);
        });
    }

    static byte[] perception(Player player, Vision vision) {
        return message("perception", json -> {
            json.writeNumberField("score", 0);
            json.writeNumberField("energy", Stock.ENERGY);
            vector(json, "velocity", player.velocity(), 1);
            json.writeNumberField("azimuth", player.azimuth());
            json.writeArrayFieldStart("vision");
            for (int i = 0; i < vision.size(); i++) {
                Sight sight = vision.get(i);
                json.writeStartObject();
                json.writeStringField("tag", sight.isBody() ? "agent" : "obstacle");
                vector(json, "nearedge", sight.nearEdge(), player.metre);
                vector(json, "center", sight.centre(), player.metre);
                vector(json, "faredge", sight.farEdge(), player.metre);
                vector(json, "velocity", sight.velocity(), player.metre * Stock.TICKS_A_SECOND);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeNumberField("shootenergy", Stock.ENERGY);
            json.writeNumberField("shootcooldown", 0);
            json.writeArrayFieldStart("messages");
            json.writeEndArray();
        });
    }

    static byte[] error(String reason) {
        return message("error", json -> json.writeStringField("reason", reason));
    }

    private static void vector(JsonGenerator json, String name, Vector2dc vector, double unit) throws IOException {
        json.writeFieldName(name);
        json.writeArray(new double[] {vector.x() / unit + 0.0, vector.y() / unit + 0.0}, 0, 2);
    }

    private static byte[] message(String method, Payload payload) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("method", method);
            json.writeObjectFieldStart("payload");
            payload.writeTo(json);
            json.writeEndObject();
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return line.toByteArray();
    }

    private interface Payload {
        void writeTo(JsonGenerator json) throws IOException;
    }
}
