package dev.sidestep.formats;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers as text, the same in every locale and on every JDK. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

    private Numbers() {}

    /** The shortest text that reads back as exactly this value. */
    public static String text(double value) {
        long whole = (long) value;
        if (Math.abs(value) < 1e15 && Double.compare((double) whole, value) == 0) {
            return Long.toString(whole);
        }
        // Double.toString changed its digits in JDK 19.
        return NumberOutput.toString(value, true);
    }

    /** For people: rounded to so many significant digits, with no exponent. */
    public static String rounded(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        return new BigDecimal(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** For people: with commas between thousands. */
    public static String grouped(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Whether this is a plain decimal number. Java's parser also takes NaN, hexadecimal and a trailing d or f. */
    public static boolean isDecimal(String text) {
        return DECIMAL.matcher(text).matches();
    }
}
