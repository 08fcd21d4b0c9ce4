package dev.sidestep.benchmarks.peers;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants.PartitionType;
import org.recast4j.recast.geom.SimpleInputGeomProvider;

/** Builds recast4j's navigation meshes, in one tile. Our y is its z. Unnamed settings are those of Recast's demo. */
public final class RecastMeshes {
    static final float RADIUS = 0.25f;
    static final float HEIGHT = 2;

    /** The coarsest that keeps every way of a grid open. Recast takes one cell off each ledge, and that is the radius. */
    private static final float CELL_SIZE = RADIUS;

    /** In cells: under one, so that no outline cuts into a wall. */
    private static final float OUTLINE_ERROR = 0.9f;

    /** With large regions and edges of any length there are fewer polygons to search. */
    private static final int MERGED_REGION = 100;

    private static final float CELL_HEIGHT = 0.2f;
    private static final float CLIMB = 0.9f;
    private static final int CORNERS_PER_POLYGON = 6;

    private static final Grain GRID = new Grain(CELL_SIZE, MERGED_REGION, /* longestEdge= */ 0, OUTLINE_ERROR);

    /** On rolling ground, larger polygons than these break the detail mesh. */
    private static final Grain DEMO = new Grain(0.3f, 20, 12, 1.3f);

    private record Grain(float cellSize, int mergedRegion, float longestEdge, float outlineError) {}

    private RecastMeshes() {}

    /** Open ground. */
    public static NavMesh of(Bounds ground) {
        return build(List.of(ground), ground);
    }

    /** The floor is one rectangle for each run of free cells in a row. */
    public static NavMesh of(Grid grid) {
        List<Bounds> floor = new ArrayList<>();
        for (int row = 0; row < grid.rows(); row++) {
            int start = 0;
            for (int column = 0; column <= grid.columns(); column++) {
                if (column == grid.columns() || grid.isBlocked(column, row)) {
                    if (column > start) {
                        floor.add(new Bounds(start, row, column, row + 1));
                    }
                    start = column + 1;
                }
            }
        }
        return build(floor, grid.bounds());
    }

    /** A 3D level whose second axis is up. */
    public static NavMesh of(float[] vertices, int[] triangles, float radius, PartitionType partition) {
        SimpleInputGeomProvider level = new SimpleInputGeomProvider(vertices, triangles);
        return build(
                level,
                new RecastBuilderConfig(
                        config(partition, DEMO, radius), level.getMeshBoundsMin(), level.getMeshBoundsMax()),
                radius);
    }

    private static NavMesh build(List<Bounds> floor, Bounds all) {
        float[] least = {(float) all.minX(), -1, (float) all.minY()};
        float[] most = {(float) all.maxX(), 1, (float) all.maxY()};
        return build(
                triangles(floor),
                new RecastBuilderConfig(config(PartitionType.WATERSHED, GRID, /* radius= */ 0), least, most),
                RADIUS);
    }

    private static RecastConfig config(PartitionType partition, Grain grain, float radius) {
        return new RecastConfig(
                partition,
                grain.cellSize,
                CELL_HEIGHT,
                HEIGHT,
                radius,
                CLIMB,
                45,
                8,
                grain.mergedRegion,
                grain.longestEdge,
                grain.outlineError,
                CORNERS_PER_POLYGON,
                6,
                1,
                new AreaModification(1));
    }

    private static NavMesh build(SimpleInputGeomProvider level, RecastBuilderConfig config, float radius) {
        var built = new RecastBuilder().build(level, config);
        return new NavMesh(
                NavMeshBuilder.createNavMeshData(tile(built.getMesh(), built.getMeshDetail(), radius)),
                CORNERS_PER_POLYGON,
                0);
    }

    private static SimpleInputGeomProvider triangles(List<Bounds> floor) {
        float[] corners = new float[12 * floor.size()];
        int[] faces = new int[6 * floor.size()];
        for (int i = 0; i < floor.size(); i++) {
            float x0 = (float) floor.get(i).minX();
            float z0 = (float) floor.get(i).minY();
            float x1 = (float) floor.get(i).maxX();
            float z1 = (float) floor.get(i).maxY();
            int first = 4 * i;
            System.arraycopy(new float[] {x0, 0, z0, x0, 0, z1, x1, 0, z1, x1, 0, z0}, 0, corners, 12 * i, 12);
            System.arraycopy(new int[] {first, first + 1, first + 2, first, first + 2, first + 3}, 0, faces, 6 * i, 6);
        }
        return new SimpleInputGeomProvider(corners, faces);
    }

    private static NavMeshDataCreateParams tile(PolyMesh mesh, PolyMeshDetail detail, float radius) {
        Arrays.fill(mesh.flags, 1);
        NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
        tile.verts = mesh.verts;
        tile.vertCount = mesh.nverts;
        tile.polys = mesh.polys;
        tile.polyAreas = mesh.areas;
        tile.polyFlags = mesh.flags;
        tile.polyCount = mesh.npolys;
        tile.nvp = mesh.nvp;
        tile.detailMeshes = detail.meshes;
        tile.detailVerts = detail.verts;
        tile.detailVertsCount = detail.nverts;
        tile.detailTris = detail.tris;
        tile.detailTriCount = detail.ntris;
        tile.walkableHeight = HEIGHT;
        tile.walkableRadius = radius;
        tile.walkableClimb = CLIMB;
        tile.bmin = mesh.bmin;
        tile.bmax = mesh.bmax;
        tile.cs = mesh.cs;
        tile.ch = CELL_HEIGHT;
        tile.buildBvTree = true;
        return tile;
    }
}
