/** The sieve for pairs that matter, on SIMD or not, the time-to-collision force, and the guard. Not exported. */
@NullMarked
package dev.sidestep.avoidance;

import org.jspecify.annotations.NullMarked;
