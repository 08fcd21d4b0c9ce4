package dev.sidestep.path.internal;

import dev.sidestep.roadmap.Roadmaps;

/** Lets a crowd reach a planner's roadmaps without putting them in the planner's API. */
public abstract class RoadmapsOwner {
    final Roadmaps roadmaps;

    protected RoadmapsOwner(Roadmaps roadmaps) {
        this.roadmaps = roadmaps;
    }
}
