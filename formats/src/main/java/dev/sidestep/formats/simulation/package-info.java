/** Plays a scenario on a crowd. */
@NullMarked
package dev.sidestep.formats.simulation;

import org.jspecify.annotations.NullMarked;
