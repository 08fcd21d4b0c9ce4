package dev.sidestep.steering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sidestep.steering.internal.BehaviorCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BehaviorCodecTest {
    private static final Behavior OWN = (situation, wanted) -> false;

    @Test
    void aNestedBehaviourComesBackEqual() throws IOException {
        Behavior behavior = Behaviors.priority(
                        Behaviors.custom(OWN).with(Setting.WEIGHT, 2),
                        Behaviors.follow(0, 0, 1, 0.1, 2, 0).with(Setting.LOOP, true),
                        Behaviors.context(
                                        Behaviors.strafe(Target.body(7)),
                                        Behaviors.swerve(Target.nearest()),
                                        Behaviors.influence((situation, map, weight) -> {}))
                                .with(Setting.SLOTS, 6))
                .with(Setting.MASS, 80);

        assertThat(roundTrip(behavior)).isEqualTo(behavior);
    }

    @Test
    void theUsersOwnBehaviourComesBackItself() throws IOException {
        assertThat(roundTrip(OWN)).isSameAs(OWN);
    }

    private static Behavior roundTrip(Behavior behavior) throws IOException {
        List<Object> code = new ArrayList<>();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BehaviorCodec.write(behavior, new DataOutputStream(bytes), own -> {
            code.add(own);
            return code.size() - 1;
        });
        return BehaviorCodec.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())), code::get);
    }
}
