package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * A rectangle of a tile layer's cells: all of them, or one chunk of an infinite map.
 *
 * @param data says how the cells are encoded
 * @param content holds them
 */
record TiledChunk(TiledElement data, TiledElement content, int column, int row, int columns, int rows) {
    private static final int FARTHEST_CELL = 1 << 28;
    private static final int BLOCK_CELLS = 1 << 14;

    /** Told of each cell that is not empty. */
    interface Visitor {
        void cell(int column, int row, int gid);
    }

    static List<TiledChunk> of(TiledElement layer, boolean infinite) {
        TiledElement data = layer.data();
        List<TiledElement> chunks = data.children("chunk");
        if (chunks.isEmpty() && (!infinite || data.hasCells())) {
            return List.of(placed(data, data, layer));
        }
        return chunks.stream().map(chunk -> placed(data, chunk, chunk)).toList();
    }

    private static TiledChunk placed(TiledElement data, TiledElement content, TiledElement place) {
        return new TiledChunk(
                data,
                content,
                place.integer("x", -FARTHEST_CELL, FARTHEST_CELL, 0),
                place.integer("y", -FARTHEST_CELL, FARTHEST_CELL, 0),
                (int) place.whole("width", 0, Limits.CELLS),
                (int) place.whole("height", 0, Limits.CELLS));
    }

    long size() {
        return (long) columns * rows;
    }

    /** Decodes a block at a time and stops at the stated size, so a small file cannot unpack into a vast one. */
    void forEach(Visitor visitor) {
        if (data.choice("encoding", "csv", "csv", "base64").equals("base64")) {
            readBase64(visitor);
        } else {
            readList(visitor);
        }
    }

    private void readList(Visitor visitor) {
        PrimitiveIterator.OfLong gids = content.listedCells().iterator();
        for (int cell = 0; cell < size(); cell++) {
            if (!gids.hasNext()) {
                throw wrongCount(Numbers.grouped(cell));
            }
            visit(visitor, cell % columns, cell / columns, (int) gids.nextLong());
        }
        if (gids.hasNext()) {
            throw wrongCount("more");
        }
    }

    private void readBase64(Visitor visitor) {
        byte[] block = new byte[Integer.BYTES * (int) Math.min(size() + 1, BLOCK_CELLS)];
        ByteBuffer gids = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        InputStream packed = new ByteArrayInputStream(decoded());
        int cell = 0;
        try (InputStream in = unpacking(packed)) {
            for (int length = fill(block, in); length > 0; length = fill(block, in)) {
                if (Integer.BYTES * (long) cell + length > Integer.BYTES * size()) {
                    throw wrongCount("more");
                }
                for (int at = 0; at + Integer.BYTES <= length; at += Integer.BYTES, cell++) {
                    visit(visitor, cell % columns, cell / columns, gids.getInt(at));
                }
            }
        } catch (IOException damage) {
            throw content.error("has damaged " + data.text("compression", "") + " data: " + damage.getMessage());
        }
        if (cell < size()) {
            throw wrongCount(Numbers.grouped(cell));
        }
    }

    private byte[] decoded() {
        try {
            return Base64.getDecoder().decode(content.encodedCells().replaceAll("\\s+", ""));
        } catch (IllegalArgumentException damage) {
            throw content.error("has damaged base64: " + damage.getMessage());
        }
    }

    private InputStream unpacking(InputStream packed) throws IOException {
        return switch (data.choice("compression", "none", "zlib", "gzip", "zstd")) {
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> zstd(packed);
            default -> packed;
        };
    }

    /** By name, since the library's jar names no module, and so ours cannot require it. */
    private static InputStream zstd(InputStream packed) {
        try {
            return Class.forName("io.airlift.compress.zstd.ZstdInputStream")
                    .asSubclass(InputStream.class)
                    .getConstructor(InputStream.class)
                    .newInstance(packed);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException("a zstd layer needs io.airlift:aircompressor on the class path", missing);
        }
    }

    private static int fill(byte[] block, InputStream in) throws IOException {
        try {
            return in.readNBytes(block, 0, block.length);
        } catch (RuntimeException damage) {
            // The zstd decoder reports damage with several unchecked exceptions.
            throw new IOException(damage.getMessage(), damage);
        }
    }

    private void visit(Visitor visitor, int x, int y, int gid) {
        if (gid != 0) {
            visitor.cell(column + x, row + y, gid);
        }
    }

    private BadInputException wrongCount(String found) {
        return content.error("must have " + columns + " x " + rows + " cells, but has " + found);
    }
}
