/** The search and the smoothing behind a planner, which a crowd also runs in slices. Not exported. */
@NullMarked
package dev.sidestep.path.internal;

import org.jspecify.annotations.NullMarked;
