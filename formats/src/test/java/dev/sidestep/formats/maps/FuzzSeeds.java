package dev.sidestep.formats.maps;

import dev.sidestep.formats.maps.LevelDraft.Layout;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes small binary files for the fuzzer to start from. The arguments are the kind, and the folder. */
public final class FuzzSeeds {
    private FuzzSeeds() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[1]);
        if (args[0].equals("wad")) {
            LevelDraft level =
                    new LevelDraft().sector(128, 0, 256).sector(16, 0, 0).sector(128, 40, 256);
            level.thing(40, 40, 1, false).thing(200, 64, 14, false).thing(90, 90, 30, false);
            level.before(0).special(97, 70, 3);
            level.before(1).special(1, 12, 0);
            for (Layout layout : Layout.values()) {
                Files.write(folder.resolve(layout.name()), LevelDraft.wad(List.of(level.lumps(layout))));
            }
            return;
        }
        for (int type = BufferedImage.TYPE_INT_RGB; type <= BufferedImage.TYPE_BYTE_INDEXED; type++) {
            BufferedImage image = new BufferedImage(9, 5, type);
            image.setRGB(1, 1, -1);
            ImageIO.write(image, args[0], folder.resolve("type" + type).toFile());
        }
    }
}
