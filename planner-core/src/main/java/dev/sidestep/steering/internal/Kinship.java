package dev.sidestep.steering.internal;

import dev.sidestep.steering.Behavior;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.StockBehavior;
import java.util.stream.IntStream;

/** Tells a behaviour that has been retuned from another one. */
public final class Kinship {
    private Kinship() {}

    /** Whether each number in the memory of one means the same to the other. */
    public static boolean rememberAlike(Behavior first, Behavior second) {
        StockBehavior a = Behaviors.custom(first);
        StockBehavior b = Behaviors.custom(second);
        return a.type() == b.type()
                && a.memorySize() == b.memorySize()
                && a.code().map(Object::getClass).equals(b.code().map(Object::getClass))
                && a.parts().size() == b.parts().size()
                && IntStream.range(0, a.parts().size())
                        .allMatch(i -> rememberAlike(a.parts().get(i), b.parts().get(i)));
    }
}
