package dev.sidestep.formats.internal;

import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** How one table writes its numbers. A value such as 1,234 is read by what the table's other values show. */
final class NumberStyle {
    private static final Pattern EITHER_WAY = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED_FOR_POINT = Pattern.compile("[+-]?[1-9]\\d{0,2}([, ']\\d{3}){1,5}(\\.\\d*+)?");
    private static final Pattern GROUPED_FOR_COMMA = Pattern.compile("[+-]?[1-9]\\d{0,2}([. ']\\d{3}){1,5}(,\\d*+)?");
    private static final char MINUS_SIGN = 0x2212;
    private static final char CURLY_APOSTROPHE = 0x2019;

    private final char separator;
    private boolean showsPoints;
    private boolean showsCommas;

    NumberStyle(char separator) {
        this.separator = separator;
    }

    void learnFrom(String cell) {
        String text = typed(cell);
        if (!readsEitherWay(text)) {
            showsPoints |= decimalMark(text) == '.';
            showsCommas |= decimalMark(text) == ',';
        }
    }

    /** Throws a {@link NumberFormatException} whose message says what the value should be. */
    static double parse(String cell, Supplier<NumberStyle> table) {
        String text = typed(cell);
        boolean comma = readsEitherWay(text) ? table.get().settle(text) : decimalMark(text) == ',';
        if (comma || !Numbers.isDecimal(text)) {
            text = withPointAlone(text, comma);
        }
        double value = Double.parseDouble(text);
        if (Math.abs(value) > Limits.MAGNITUDE) {
            throw new NumberFormatException("it must be within " + Numbers.grouped((long) Limits.MAGNITUDE) + " of 0");
        }
        return value;
    }

    private static String withPointAlone(String text, boolean comma) {
        boolean grouped =
                (comma ? GROUPED_FOR_COMMA : GROUPED_FOR_POINT).matcher(text).matches();
        String digits = grouped ? text.replaceAll(comma ? "[. ']" : "[, ']", "") : text;
        String plain = comma ? digits.replace(',', '.') : digits;
        if (!Numbers.isDecimal(plain)) {
            throw new NumberFormatException("it must be a number");
        }
        return plain;
    }

    private static boolean readsEitherWay(String text) {
        return text.length() <= "-123.456".length() && EITHER_WAY.matcher(text).matches();
    }

    /** Whether the decimal mark is a comma, for a value that does not tell by itself. */
    private boolean settle(String text) {
        if (showsPoints != showsCommas) {
            return showsCommas;
        }
        boolean hasComma = text.contains(",");
        if (!showsPoints && (hasComma ? separator == ';' : separator != ';')) {
            return hasComma;
        }
        String whole = text.replaceAll("[.,]", "");
        throw new NumberFormatException(
                "its mark could be a decimal one or part thousands; write " + text + "0 or " + whole);
    }

    /** The mark that this value's own digits show to be the decimal one, or a space. */
    private static char decimalMark(String text) {
        int last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
        if (last < 0) {
            return ' ';
        }
        char mark = text.charAt(last);
        boolean repeats = text.indexOf(mark) < last;
        return repeats == (mark == '.') ? ',' : '.';
    }

    private static String typed(String cell) {
        return cell.replace(MINUS_SIGN, '-').replace(CURLY_APOSTROPHE, '\'');
    }
}
