/** The time-to-collision force, on SIMD or not, and the guard. Not exported. */
@NullMarked
package dev.sidestep.avoidance;

import org.jspecify.annotations.NullMarked;
