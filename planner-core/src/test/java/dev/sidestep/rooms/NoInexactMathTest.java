package dev.sidestep.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/** ArchitectureTest sees only our own calls. Here rooms are found with a JTS in which sine and cosine give nonsense. */
class NoInexactMathTest {
    public static final class FindRooms implements Supplier<List<Object>> {
        @Override
        public List<Object> get() {
            World spikes = World.builder()
                    .bounds(0, 0, 12, 8)
                    .polygon(1, 1, 9, 1.2, 1, 1.4)
                    .wall(2, 3, 8, 3.1, 2, 3.2, 5, 7)
                    .circle(10, 6, 0.01)
                    .build();
            Stream<RoomMap> offices = LongStream.range(0, 4)
                    .mapToObj(seed -> new Office(seed, true))
                    .map(office -> RoomMap.find(office.world(), office.radius));
            return Stream.concat(offices, Stream.of(RoomMap.find(spikes, 0.25)))
                    .flatMap(map -> map.rooms().stream())
                    .<Object>map(room -> Arrays.toString(room.outline()) + room.area() + " " + room.labelX())
                    .toList();
        }
    }

    public static final class RoundBuffer implements Supplier<String> {
        @Override
        public String get() {
            return new GeometryFactory()
                    .createPoint(new Coordinate(0, 0))
                    .buffer(1)
                    .toText();
        }
    }

    private static final class WithoutSine extends ClassLoader {
        WithoutSine() {
            super(NoInexactMathTest.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            boolean isJts = name.startsWith("org.locationtech");
            if (!isJts && !name.startsWith("dev.sidestep")) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            if (known != null) {
                return known;
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                String code = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
                // The names as the constant pool has them: a tag, a length and the letters.
                byte[] bytes = (isJts ? code.replaceAll("\1\0\3(sin|cos|tan|exp)", "\1\0\3abs") : code)
                        .getBytes(StandardCharsets.ISO_8859_1);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException failure) {
                throw new ClassNotFoundException(name, failure);
            }
        }
    }

    private static Object withoutSine(Class<? extends Supplier<?>> job) throws ReflectiveOperationException {
        return ((Supplier<?>) new WithoutSine()
                        .loadClass(job.getName())
                        .getConstructor()
                        .newInstance())
                .get();
    }

    @Test
    void noBitOfARoomRestsOnSineOrCosine() throws ReflectiveOperationException {
        assertThat(withoutSine(RoundBuffer.class)).isNotEqualTo(new RoundBuffer().get());
        assertThat(withoutSine(FindRooms.class)).isEqualTo(new FindRooms().get());
    }
}
