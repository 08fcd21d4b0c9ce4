package dev.sidestep.cli;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.Limits;
import dev.sidestep.formats.Numbers;

/** Range checks on options. */
final class Arguments {
    private Arguments() {}

    static long between(String option, long value, long least, long most) {
        if (value < least || value > most) {
            String range =
                    most == Long.MAX_VALUE ? least + " or more" : "from " + least + " to " + Numbers.grouped(most);
            throw new BadInputException(option + " is " + value + "; it must be " + range);
        }
        return value;
    }

    /** A length. */
    static double positive(String option, double value) {
        if (!(value >= 1 / Limits.MAGNITUDE && value <= Limits.MAGNITUDE)) {
            throw new BadInputException(option + " is " + Numbers.text(value) + "; it must be "
                    + (value > 0 ? "from 1e-9 to 1e9" : "a number above 0"));
        }
        return value;
    }
}
