/** What agents do when they make no progress. Not exported. */
@NullMarked
package dev.sidestep.engine.coordinate;

import org.jspecify.annotations.NullMarked;
