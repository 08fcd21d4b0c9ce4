package dev.sidestep.workbench.desk;

import dev.sidestep.renderer.Frame;
import dev.sidestep.renderer.Scene;
import java.util.List;
import java.util.stream.IntStream;

/** From where a world with floors is seen, and which floor is on show. */
public record Viewpoint(Desk desk) {
    /** Turns and tilts the camera by so many radians. */
    public void turnBy(double turn, double tilt) {
        if (hasFloorsOrSay()) {
            desk.camera().setAngles(desk.camera().turn() + turn, desk.camera().tilt() + tilt);
        }
    }

    public boolean isFromAbove() {
        return desk.camera().tilt() == 0;
    }

    /** Goes from a slanted view to one from straight above, or back. */
    public void toggleSlant() {
        if (!hasFloorsOrSay()) {
            return;
        }
        if (isFromAbove()) {
            desk.camera().survey(scene().frame().scenery());
        } else {
            desk.camera().setAngles(0, 0);
        }
    }

    public void show(int floor) {
        scene().setFloor(floor);
    }

    /** Shows the floor that comes so many places later in {@link #choices}. */
    public void showNext(int places) {
        if (hasFloorsOrSay()) {
            List<Integer> choices = choices();
            show(choices.get(Math.floorMod(choices.indexOf(scene().floor()) + places, choices.size())));
        }
    }

    /** Shows one floor alone; or if one is already, all of them. */
    public void isolate(int floor) {
        if (hasFloorsOrSay()) {
            show(scene().floor() == Scene.ALL_FLOORS ? floor : Scene.ALL_FLOORS);
        }
    }

    /** All floors at once, and then each, in the world's order. */
    public List<Integer> choices() {
        return IntStream.range(Scene.ALL_FLOORS, scene().levels().count())
                .boxed()
                .toList();
    }

    public String floorName() {
        return nameOf(scene().floor());
    }

    public String nameOf(int floor) {
        return floor == Scene.ALL_FLOORS ? "All floors" : scene().levels().name(floor);
    }

    /** Puts an agent in the middle of the view, and goes to its floor if that is not on show. */
    public void centreOn(Frame frame, int index) {
        desk.camera().lookAt(frame.x(index), frame.y(index), frame.z(index));
        if (!scene().shows(frame.floor(index))) {
            show(frame.floor(index));
        }
    }

    private boolean hasFloorsOrSay() {
        if (!scene().levels().hasFloors()) {
            desk.say("This world is one plane, which is seen from above.");
        }
        return scene().levels().hasFloors();
    }

    private Scene scene() {
        return desk.playback().scene();
    }
}
