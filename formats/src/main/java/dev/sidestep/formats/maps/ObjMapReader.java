package dev.sidestep.formats.maps;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.mesh.Mesh;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/** Reads a 3D level from a Wavefront file, whose second axis is up. */
final class ObjMapReader {
    /** Splitting a face takes time that grows with the square of this. */
    private static final int MOST_CORNERS = 4096;

    private final Path file;
    private final ObjLines lines;
    private final IntStream.Builder corners = IntStream.builder();
    private final IntStream.Builder sizes = IntStream.builder();
    private double[] vertices = new double[3 * 256];
    private int vertexCount;
    private int triangleCount;

    /** A face may name a vertex that comes later. */
    private int highestVertex = -1;

    private int lineOfHighest;

    private ObjMapReader(Path file, ObjLines lines) {
        this.file = file;
        this.lines = lines;
    }

    static LoadedMap read(Path file, MeshOptions options) {
        try (ObjLines lines = new ObjLines(InputFiles.reader(file))) {
            World world = options.applyTo(new ObjMapReader(file, lines).mesh()).toWorld();
            return LoadedMap.builder(world.bounds())
                    .floors(FloorLayout.of(world))
                    .build();
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
    }

    private Mesh mesh() {
        BasicWritableObj receiver = new BasicWritableObj();
        receiver.setVertexConsumer(rounded -> addVertex());
        receiver.setFaceConsumer(this::addFace);
        try {
            ObjReader.read(lines, receiver);
        } catch (IOException
                | NoSuchElementException
                | IndexOutOfBoundsException
                | IllegalArgumentException malformed) {
            throw malformed();
        }
        if (triangleCount == 0) {
            throw BadInputException.in(
                    file, "has no faces; it must be a Wavefront file in text, with lines that start with v and f");
        }
        if (highestVertex >= vertexCount) {
            throw BadInputException.at(
                    file,
                    lineOfHighest,
                    "a face names vertex " + (highestVertex + 1L) + ", and the file has only " + vertexCount);
        }
        double[] all = Arrays.copyOf(vertices, 3 * vertexCount);
        return Mesh.yUp(
                all,
                FaceSplitter.triangles(
                        all, corners.build().toArray(), sizes.build().toArray()));
    }

    private BadInputException malformed() {
        String statement = lines.statement();
        boolean isFace = statement.toLowerCase(Locale.ROOT).startsWith("f");
        return fault(
                Spelling.quote(statement)
                        + (isFace
                                ? " is not a face; that has three or more vertex numbers, each as v, v/vt, v//vn or v/vt/vn"
                                : " is not a vertex; that has three numbers within 1e9 of 0, with a point as the decimal mark"));
    }

    private BadInputException fault(String cause) {
        return BadInputException.at(file, lines.getLineNumber(), cause);
    }

    /** The parser rounds to floats, which are too coarse for a level far from the origin. */
    private void addVertex() {
        if (3 * vertexCount == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        StringTokenizer words = new StringTokenizer(lines.statement().substring(1));
        for (int axis = 0; axis < 3; axis++) {
            double value = Double.parseDouble(words.nextToken());
            if (!(Math.abs(value) <= Limits.MAGNITUDE)) {
                throw malformed();
            }
            vertices[3 * vertexCount + axis] = value;
        }
        vertexCount++;
    }

    private void addFace(ObjFace face) {
        int size = face.getNumVertices();
        if (size < 3) {
            throw malformed();
        }
        if (size > MOST_CORNERS) {
            throw fault("this face passes the limit of " + Numbers.grouped(MOST_CORNERS) + " corners");
        }
        triangleCount += size - 2;
        if (triangleCount > Mesh.MOST_TRIANGLES) {
            throw fault("the file passes the limit of " + Numbers.grouped(Mesh.MOST_TRIANGLES) + " triangles");
        }
        sizes.add(size);
        for (int corner = 0; corner < size; corner++) {
            int vertex = face.getVertexIndex(corner);
            if (vertex < 0) {
                throw fault(Spelling.quote(lines.statement())
                        + " names a vertex before the first; they count from 1, or back from -1");
            }
            if (vertex > highestVertex) {
                highestVertex = vertex;
                lineOfHighest = lines.getLineNumber();
            }
            corners.add(vertex);
        }
    }
}
