/** Plane geometry, spatial indexes and primitive collections. Not exported. */
@NullMarked
package dev.sidestep.geometry;

import org.jspecify.annotations.NullMarked;
