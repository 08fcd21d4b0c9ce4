/** The space that agents move in: bounds, obstacles, areas and links, with exact queries. */
@NullMarked
package dev.sidestep.world;

import org.jspecify.annotations.NullMarked;
