package dev.sidestep.path;

/** How a roadmap's nodes are chosen. */
public enum Sampler {
    /** Random samples, and every node that finding a short path wherever one exists needs. */
    COMPLETE,
    /** The textbook probabilistic roadmap: random samples alone. It misses narrow places. */
    UNIFORM
}
