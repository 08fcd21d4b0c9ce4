package dev.sidestep.benchmarks;

/** JVM flags for suites with a peer. Peers make garbage, and touching new pages for it can cost ten times their own work. */
final class WarmHeap {
    static final String SIZE = "-Xms1g";
    static final String TOUCHED = "-XX:+AlwaysPreTouch";

    private WarmHeap() {}
}
