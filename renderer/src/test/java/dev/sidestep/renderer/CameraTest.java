package dev.sidestep.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sidestep.world.Bounds;
import org.junit.jupiter.api.Test;

class CameraTest {
    private final Camera camera = new Camera().fit(new Bounds(-10, -5, 10, 5)).resize(800, 600);

    @Test
    void aFittedWorldStaysWhollyInViewThroughResizes() {
        for (int[] size : new int[][] {{800, 600}, {200, 900}, {3000, 70}, {1, 1}}) {
            camera.resize(size[0], size[1]);
            assertThat(camera.pixelX(-10)).isBetween(0.0, size[0] / 2.0);
            assertThat(camera.pixelY(5)).isBetween(0.0, size[1] / 2.0);
            assertThat(Math.max(20 * camera.scale() / size[0], 10 * camera.scale() / size[1]))
                    .isBetween(0.85, 1.0);
        }
    }

    @Test
    void zoomingKeepsThePointUnderTheCursor() {
        for (boolean yDown : new boolean[] {false, true}) {
            double x = camera.setYDown(yDown).worldX(123);
            double y = camera.worldY(456);
            double scale = camera.scale();
            camera.zoomAt(123, 456, 3);
            assertThat(camera.scale()).isCloseTo(3 * scale, within(1e-9));
            assertThat(camera.pixelX(x)).isCloseTo(123, within(1e-9));
            assertThat(camera.pixelY(y)).isCloseTo(456, within(1e-9));
        }
    }

    @Test
    void aRefusedZoomChangesNothing() {
        double scale = camera.scale();
        assertThatThrownBy(() -> camera.zoomAt(0, 0, Double.NaN)).hasMessageContaining("zoom factor is NaN");
        assertThat(camera.scale()).isEqualTo(scale);
    }
}
