/** Recordings of where every agent was. */
@NullMarked
package dev.sidestep.formats.trajectory;

import org.jspecify.annotations.NullMarked;
