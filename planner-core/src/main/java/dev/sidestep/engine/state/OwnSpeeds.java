package dev.sidestep.engine.state;

/** The speeds that the host has given an agent whose body goes at others, for the ground or for a push. */
public record OwnSpeeds(double speed, double maxSpeed) {}
