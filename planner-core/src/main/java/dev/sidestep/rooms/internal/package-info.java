/**
 * Finds doorways and rooms. All lengths here are in agent radii, measured from the middle of the
 * world, so that one set of figures serves every scale: for a person, 4 is about a metre.
 */
@NullMarked
package dev.sidestep.rooms.internal;

import org.jspecify.annotations.NullMarked;
