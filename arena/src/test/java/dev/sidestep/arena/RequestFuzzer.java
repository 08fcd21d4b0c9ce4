package dev.sidestep.arena;

import java.nio.charset.StandardCharsets;

/** A Jazzer target: whatever a client's line holds, it is a request or a {@link Violation}. */
public final class RequestFuzzer {
    private RequestFuzzer() {}

    public static void fuzzerTestOneInput(byte[] line) {
        try {
            RequestReader.read(new String(line, StandardCharsets.UTF_8));
        } catch (Violation refused) {
            Replies.error(String.valueOf(refused.getMessage()));
        }
    }
}
