package dev.sidestep.rooms.internal;

import static dev.sidestep.portable.Backports.toList;

import dev.sidestep.world.Bounds;
import dev.sidestep.world.Link;
import dev.sidestep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/** Runs the stages of room finding, and gives the result in the world's coordinates. */
public final class RoomFinder {
    /** A doorway, with the rooms on the left and the right of the way from one end to the other. */
    public record Opening(Coordinate from, Coordinate to, int left, int right) {}

    /** Rooms, a point well inside each, and doorways, ordered by position. */
    public record Layout(List<Polygon> rooms, List<Coordinate> labels, List<Opening> doorways) {}

    /** A sealed pocket that is smaller is a scanning fault or the inside of a box. */
    private static final double LEAST_SEALED_ROOM = 36;

    private RoomFinder() {}

    public static Layout find(World world, double radius) {
        Bounds bounds = world.bounds();
        Frame frame = new Frame((bounds.minX() + bounds.maxX()) / 2, (bounds.minY() + bounds.maxY()) / 2, radius);
        List<Polygon> floor = FreeSpace.of(world, frame);
        if (floor.isEmpty()) {
            return new Layout(List.of(), List.of(), List.of());
        }
        List<Door> doors = DoorFinder.find(floor);
        Partition partition = new Partition(floor, new Partition(floor, doors).worthwhileDoors());

        int[] kept = rooms(partition, linkEnds(world, frame));
        int[] numbers = new int[partition.pieces.size()];
        Arrays.setAll(numbers, piece -> PolygonIndex.NONE);
        IntStream.range(0, kept.length).forEach(room -> numbers[kept[room]] = room);
        RealWalls walls = new RealWalls(world, frame);
        List<Opening> doorways = new ArrayList<>();
        List<List<Door>> doorsByRoom = new ArrayList<>();
        Arrays.stream(kept).forEach(piece -> doorsByRoom.add(new ArrayList<>()));
        for (Partition.Joint joint : partition.joints) {
            if (parts(joint)) {
                Coordinate from = walls.meet(joint.door().gap().reversed());
                Coordinate to = walls.meet(joint.door().gap());
                int left = numbers[joint.left()];
                int right = numbers[joint.right()];
                doorsByRoom.get(left).add(joint.door());
                doorsByRoom.get(right).add(joint.door());
                doorways.add(left < right ? new Opening(from, to, left, right) : new Opening(to, from, right, left));
            }
        }
        doorways.sort(Comparator.comparingInt(Opening::left)
                .thenComparingInt(Opening::right)
                .thenComparing(Opening::from));
        List<Polygon> pieces =
                Arrays.stream(kept).mapToObj(partition.pieces::get).collect(toList());
        return new Layout(
                RoomOutlines.of(pieces, doorsByRoom, frame.toLocal(bounds)).stream()
                        .map(frame::toWorld)
                        .collect(toList()),
                pieces.stream().map(RoomFinder::middle).map(frame::toWorld).collect(toList()),
                doorways);
    }

    private static Coordinate middle(Polygon piece) {
        return MaximumInscribedCircle.getCenter(piece, Math.sqrt(piece.getArea()) / 16)
                .getCoordinate();
    }

    private static boolean parts(Partition.Joint joint) {
        return joint.left() >= 0 && joint.right() >= 0 && joint.left() != joint.right();
    }

    /** Where an agent stands at each end of each link. */
    private static List<Coordinate> linkEnds(World world, Frame frame) {
        List<Coordinate> ends = new ArrayList<>();
        Vector2d free = new Vector2d();
        for (Link link : world.links()) {
            for (double[] end : List.of(link.spec().from(), link.spec().to())) {
                if (world.nearestFreePoint((end[0] + end[2]) / 2, (end[1] + end[3]) / 2, frame.radius(), free)) {
                    ends.add(frame.toLocal(free.x, free.y));
                }
            }
        }
        return ends;
    }

    /** The pieces that have a doorway or a link or are large, and the largest whatever its size. */
    private static int[] rooms(Partition partition, List<Coordinate> linkEnds) {
        List<Polygon> pieces = partition.pieces;
        boolean[] hasWayIn = new boolean[pieces.size()];
        partition.joints.stream().filter(RoomFinder::parts).forEach(joint -> {
            hasWayIn[joint.left()] = true;
            hasWayIn[joint.right()] = true;
        });
        linkEnds.stream()
                .mapToInt(end -> partition.index.at(end.x, end.y))
                .filter(piece -> piece != PolygonIndex.NONE)
                .forEach(piece -> hasWayIn[piece] = true);
        double least = Math.min(
                LEAST_SEALED_ROOM,
                pieces.stream().mapToDouble(Partition::area).max().orElse(0));
        return IntStream.range(0, pieces.size())
                .filter(piece -> hasWayIn[piece]
                        || (Partition.area(pieces.get(piece)) >= least
                                && !Shapes.grow(pieces.get(piece), 0.99 * (FreeSpace.MARGIN - 1))
                                        .isEmpty()))
                .boxed()
                .sorted((a, b) -> pieces.get(a)
                        .getEnvelopeInternal()
                        .compareTo(pieces.get(b).getEnvelopeInternal()))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
