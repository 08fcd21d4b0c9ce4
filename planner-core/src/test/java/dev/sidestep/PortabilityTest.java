package dev.sidestep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.crowd.AgentSpec;
import dev.sidestep.crowd.Crowd;
import dev.sidestep.crowd.Kernel;
import dev.sidestep.world.World;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;

/** The lint build checks the calls; this runs the stand-ins. */
class PortabilityTest {
    private static final List<String> NOT_ON_ANDROID =
            List.of("java.util.zip.CRC32C", "java.lang.Module", "jdk.incubator.");

    /** Saves, restores, goes on and saves again. */
    public static final class Game implements Supplier<Map.Entry<String, byte[]>> {
        @Override
        public Map.Entry<String, byte[]> get() {
            World world = World.builder().bounds(-9, -9, 9, 9).circle(0, 0, 2).build();
            try (Crowd crowd = Crowd.builder(world).threads(1).build()) {
                for (int i = -4; i <= 4; i++) {
                    crowd.add(AgentSpec.at(-3, i).goal(5, -i));
                }
                crowd.step(0.1);
                try (Crowd restored = Crowd.restoring(crowd.snapshot()).build()) {
                    for (int step = 0; step < 30; step++) {
                        restored.step(0.05);
                    }
                    return Map.entry(Kernel.best().name(), restored.snapshot());
                }
            }
        }
    }

    @Test
    void aRuntimeWithoutModulesVectorsOrTheChecksumSavesTheSameBytes() throws Exception {
        URL[] code = Stream.of(Game.class, Crowd.class, Vector2d.class, Geometry.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        ClassLoader platform = new ClassLoader(null) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (NOT_ON_ANDROID.stream().anyMatch(name::startsWith)) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        try (URLClassLoader lean = new URLClassLoader(code, platform)) {
            Supplier<?> game = (Supplier<?>)
                    lean.loadClass(Game.class.getName()).getConstructor().newInstance();
            Map.Entry<?, ?> there = (Map.Entry<?, ?>) game.get();

            assertThat(there.getKey()).isEqualTo("SCALAR");
            assertThat(there.getValue()).isEqualTo(new Game().get().getValue());
        }
    }
}
