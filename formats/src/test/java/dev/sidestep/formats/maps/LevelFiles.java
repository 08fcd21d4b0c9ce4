package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.LevelDraft.Layout;
import dev.sidestep.path.PathStatus;
import dev.sidestep.path.Planner;
import dev.sidestep.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Writes drafts of Doom levels, and shows what was read from them. */
abstract class LevelFiles {
    @TempDir
    Path folder;

    /** Three sectors, of which the outer ones are 128 wide. */
    static LevelDraft across(int width, int floor, int ceiling, int eastFloor) {
        return new LevelDraft()
                .sector(128, 0, 256)
                .sector(width, floor, ceiling)
                .sector(128, eastFloor, 256);
    }

    /** In which directions a player can get from one end of the level to the other. */
    String ways(LevelDraft level, Layout layout) throws IOException {
        World world = open(level, layout).toWorld();
        Planner planner = Planner.builder(world).build();
        double far = world.bounds().maxX() - 64;
        boolean east = planner.plan(48, 64, far, 64, 16).status() == PathStatus.FOUND;
        boolean west = planner.plan(far, 64, 48, 64, 16).status() == PathStatus.FOUND;
        return east ? (west ? "both" : "east") : (west ? "west" : "none");
    }

    LoadedMap open(LevelDraft level, Layout layout) throws IOException {
        return MapFiles.open(write(LevelDraft.wad(List.of(level.lumps(layout)))), MapOptions.DEFAULT);
    }

    Path write(byte[] wad) throws IOException {
        return Files.write(folder.resolve("level.wad"), wad);
    }
}
