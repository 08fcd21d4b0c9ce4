package dev.sidestep.formats.scenario;

/** A segment that counts the agents who cross it. Forward is from its left to its right, looking from a to b with y up. */
public record CountingLine(String id, double ax, double ay, double bx, double by) {}
