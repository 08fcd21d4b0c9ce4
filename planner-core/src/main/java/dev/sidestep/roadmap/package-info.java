/** The graph that paths are searched on, and its building and repair. Not exported. */
@NullMarked
package dev.sidestep.roadmap;

import org.jspecify.annotations.NullMarked;
