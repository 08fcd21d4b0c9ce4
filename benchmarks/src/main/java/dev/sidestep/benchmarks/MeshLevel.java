package dev.sidestep.benchmarks;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.maps.MapOptions;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.formats.paths.QueryFiles;
import dev.sidestep.formats.scenario.Scenario;
import dev.sidestep.mesh.Mesh;
import dev.sidestep.path.PathQuery;
import dev.sidestep.path.Planner;
import dev.sidestep.world.World;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One of Recast's sample levels, as the arrays that both libraries start from, with its trips. */
public final class MeshLevel {
    /** That of Recast's demo. */
    static final float RADIUS = 0.6f;

    final float[] vertices;
    final int[] triangles;
    final List<Query> trips;

    MeshLevel(String name) {
        try (Reader in = InputFiles.reader(file(name))) {
            Obj level = ObjUtils.triangulate(ObjReader.read(in));
            vertices = ObjData.getVerticesArray(level);
            triangles = ObjData.getFaceVertexIndicesArray(level);
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file(name), failure);
        }
        trips = QueryFiles.read(
                file(name).resolveSibling(name + ".queries.csv"), Scenario.ofMap(file(name), MapOptions.DEFAULT));
    }

    /** In the folder beside that of the grids. */
    public static Path file(String name) {
        return GridMap.file(name).resolveSibling("../meshes/" + name + ".obj");
    }

    /** The world, with its roadmap. */
    Planner planner() {
        double[] exact = new double[vertices.length];
        Arrays.setAll(exact, at -> vertices[at]);
        Planner planner = Planner.builder(Mesh.yUp(exact, triangles).toWorld()).build();
        planner.prepare(RADIUS);
        return planner;
    }

    static PathQuery query(World world, Query start, Query goal) {
        return PathQuery.of(
                        world.spot(start.fromX(), start.fromY(), start.fromZ()),
                        world.spot(goal.toX(), goal.toY(), goal.toZ()))
                .radius(RADIUS);
    }
}
