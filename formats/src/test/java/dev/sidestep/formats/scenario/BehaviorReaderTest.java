package dev.sidestep.formats.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.document.Json;
import dev.sidestep.formats.document.Node;
import dev.sidestep.steering.Behaviors;
import dev.sidestep.steering.Setting;
import dev.sidestep.steering.StockBehavior;
import dev.sidestep.steering.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BehaviorReaderTest {
    private static StockBehavior read(String json) {
        Node file = Node.parse("park.json", "{\"behavior\": " + json.replace('\'', '"') + "}");
        return BehaviorReader.read(file.get("behavior"), node -> node.isText() ? 7 : node.integer(0, 99));
    }

    @Test
    void aNameIsTheBehaviourWithItsDefaults() {
        assertThat(read("'Wander'")).isEqualTo(Behaviors.wander());
        assertThat(read("'evade'")).isEqualTo(Behaviors.evade(Target.nearest()));
    }

    @Test
    void targetsSettingsAndPartsAreReadAndWrittenBack() {
        StockBehavior expected = Behaviors.context(
                        Behaviors.strafe(Target.body(7)).with(Setting.DISTANCE, 2.5),
                        Behaviors.priority(
                                Behaviors.between(Target.point(1, -2), Target.body(3)),
                                Behaviors.follow(0, 0, 0.1, 4).with(Setting.LOOP, true),
                                Behaviors.between()))
                .with(Setting.SLOTS, 6)
                .with(Setting.LOCKED, true)
                .with(Setting.MASS, 2);

        assertThat(
                        read(
                                """
                {'type': 'context', 'slots': 6, 'locked': true, 'mass': 2, 'parts': [
                  {'type': 'strafe', 'target': 'fox', 'distance': 2.5},
                  {'type': 'priority', 'parts': [
                    {'type': 'between', 'targets': [[1, -2], 3]},
                    {'type': 'follow', 'path': [[0, 0], [0.1, 4]], 'loop': true},
                    'between']}]}"""))
                .isEqualTo(expected);
        assertThat(read(Json.line(BehaviorWriter.write(expected, id -> id)))).isEqualTo(expected);
    }

    @Test
    void writingRenumbersTargetsAndKeepsOneThatHasLeftAbsent() {
        StockBehavior chase = Behaviors.pursue(Target.body(5));

        assertThat(read(Json.line(BehaviorWriter.write(chase, id -> 2)))).isEqualTo(Behaviors.pursue(Target.body(2)));
        assertThat(read(Json.line(BehaviorWriter.write(chase, id -> -1)))).isEqualTo(Behaviors.pursue(Target.body(-1)));
        assertThat(Json.line(BehaviorWriter.write(Behaviors.flock(), id -> id))).isEqualTo("\"flock\"");
    }

    @Test
    void javaCodeCannotBeWritten() {
        assertThatThrownBy(() -> BehaviorWriter.write(Behaviors.blend((situation, wanted) -> false), id -> id))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is Java code");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            'wonder' | did you mean "wander"?
            3 | behavior is 3; it must be a name
            {'slots': 8} | behavior needs the key "type"
            {'type': 'wander', 'slot': 8} | did you mean "slots"?
            {'type': 'wander', 'slots': 2} | behavior.slots is 2; it must be a whole number from 3 to 4096
            {'type': 'dodge', 'visionAngle': 160} | to 6.2832 radians
            {'type': 'seek', 'target': true} | behavior.target is true; it must be a point
            'follow' | behavior needs a "path"
            {'type': 'follow', 'path': [[0, 0]]} | follow needs two or more points
            {'type': 'blend', 'parts': []} | blend needs one or more parts
            {'type': 'blend', 'parts': [{'type': 'dodge', 'mass': 2}]} | behavior.parts[0].mass has no effect on a part
            """)
    void aMistakeIsNamedWithItsPlace(String json, String complaint) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("park.json:1: ")
                .hasMessageContaining(complaint);
    }
}
