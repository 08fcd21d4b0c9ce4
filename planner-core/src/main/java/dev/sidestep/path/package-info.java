/** Shortest paths for discs of any size. */
@NullMarked
package dev.sidestep.path;

import org.jspecify.annotations.NullMarked;
