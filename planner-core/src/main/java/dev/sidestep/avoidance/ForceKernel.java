package dev.sidestep.avoidance;

/**
 * The time-to-collision force of Karamouzas, Skinner and Guy (2014): the gradient of
 * k exp(-t / t0) / t^2, with a cubic for the exponential. The implementations do the same float
 * operations in the same order, and so give the same bits.
 */
public interface ForceKernel {
    float STRENGTH = 1.5f;
    float PER_HORIZON = 1 / 3f;

    /** (1 - t / 9)^3 is close to exp(-t / 3), and ends at zero. */
    float PER_CUTOFF = 1 / 9f;

    /** Agents aim to pass at this multiple of the distance at which they touch. */
    float BERTH = 1.2f;

    /** Nearer than the berth, the berth shrinks so as to leave this share of the squared distance. */
    float LEAST_ROOM = 0.04f;

    /** These two bound the force of a graze, and of a collision that is about to happen. */
    float LEAST_CLOSING = 0.4f;

    float LEAST_DIVISOR = 0.35f;

    void addForces(Batch batch);

    /** Finds only who is close, which takes a fraction of the time. */
    void findClose(Batch batch);

    /** Whether this JVM was started with the Vector API, and has vectors that are worth using. */
    static boolean hasVectors() {
        Module core = ForceKernel.class.getModule();
        return ModuleLayer.boot()
                .findModule("jdk.incubator.vector")
                .filter(core::canRead)
                .isPresent();
    }

    static ForceKernel scalar() {
        return new ScalarKernel();
    }

    /** Only where {@link #hasVectors}: loading the class needs the module. */
    static ForceKernel vector() {
        return VectorKernel.create();
    }
}
