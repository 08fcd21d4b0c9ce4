package dev.sidestep.engine.state;

import dev.sidestep.geometry.PointList;

/** Places that are in range of a target and have room between them, for one band of sizes and one team. */
public final class Stations {
    public final int team;

    /** That of the widest agent that they are for. */
    public double radius;

    /** Orders share the list, so it is replaced and never changed. */
    public PointList places = new PointList();

    /** How far each is from the target; below zero for a spare one. */
    public double[] distances = {};

    /** Where the target was, and the world's revision and the time, when they were found. */
    public double seenX = Double.NaN;

    public double seenY = Double.NaN;
    public int seenFloor;
    public long seenRevision;
    public double foundAt;

    /** Until then nobody looks for a vacant one, since none was. */
    public double fullUntil;

    public Stations(int team, double radius) {
        this.team = team;
        this.radius = radius;
    }
}
