package dev.sidestep.arena;

/** A client broke the protocol. The message is what it is told. */
final class Violation extends Exception {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 64;

    Violation(String reason) {
        super(reason, null, false, false);
    }

    /** A client's text, made short and safe to print on a terminal. */
    static String printable(String text) {
        StringBuilder out = new StringBuilder();
        text.codePoints().limit(LONGEST_QUOTE).forEach(point -> out.appendCodePoint(isPrintable(point) ? point : '?'));
        return out.length() < text.length() ? out + "..." : out.toString();
    }

    private static boolean isPrintable(int point) {
        int type = Character.getType(point);
        return type != Character.CONTROL && type != Character.FORMAT && type != Character.SURROGATE;
    }
}
