package dev.sidestep.workbench.panels;

import imgui.ImFontConfig;
import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;

/**
 * The characters that the fonts have, in native memory. Dear ImGui keeps a pointer to them until it builds its atlas, but
 * the binding only takes a Java array, which it pins for no longer than the call.
 */
final class GlyphRanges implements AutoCloseable {
    /** Latin, Greek and Cyrillic, for file names, and dashes and quotation marks. */
    private static final short[] RANGES = {0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2026, 0};
    /** The pointer is within these of the start of a font's settings, which are longer. */
    private static final int SEARCHED_WORDS = 12;

    private final ShortBuffer ranges = MemoryUtil.memAllocShort(RANGES.length).put(0, RANGES);

    /** Has the binding store its pointer, which shows where that belongs, and puts ours in its place. */
    void giveTo(ImFontConfig config) {
        PointerBuffer words = MemoryUtil.memPointerBuffer(config.ptr, SEARCHED_WORDS);
        long[] before = new long[SEARCHED_WORDS];
        words.duplicate().get(before);
        config.setGlyphRanges(RANGES);
        int changed = IntStream.range(0, SEARCHED_WORDS)
                .filter(word -> words.get(word) != before[word])
                .findFirst()
                .orElseThrow(() -> new LinkageError("its font settings have an unknown layout"));
        words.put(changed, MemoryUtil.memAddress(ranges));
    }

    @Override
    public void close() {
        MemoryUtil.memFree(ranges);
    }
}
