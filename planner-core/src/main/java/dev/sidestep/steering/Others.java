package dev.sidestep.steering;

import java.util.List;

/** The moving bodies that a steering agent can sense. A crowd supplies its own. */
public interface Others {
    /**
     * Adds at least every body whose disc comes within range of the point, in a repeatable order.
     * The list itself leaves out the asker and those too far away.
     */
    void near(double x, double y, double range, Neighbours out);

    /** Adds the body with this id, if there is one. */
    void find(int id, Neighbours out);

    /** A live view of a list of bodies with distinct ids, searched one by one. */
    static Others of(List<Body> bodies) {
        return new Others() {
            @Override
            public void near(double x, double y, double range, Neighbours out) {
                for (int i = 0; i < bodies.size(); i++) {
                    out.add(bodies.get(i));
                }
            }

            @Override
            public void find(int id, Neighbours out) {
                for (int i = 0; i < bodies.size(); i++) {
                    if (bodies.get(i).id() == id) {
                        out.add(bodies.get(i));
                        return;
                    }
                }
            }
        };
    }
}
