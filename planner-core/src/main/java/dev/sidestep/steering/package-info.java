/**
 * Steering from perception, for agents that have no goal and no map. Start at {@link
 * dev.sidestep.steering.Behaviors}; hand a behaviour to a crowd, or run it with a {@link
 * dev.sidestep.steering.Pilot}.
 */
@NullMarked
package dev.sidestep.steering;

import org.jspecify.annotations.NullMarked;
