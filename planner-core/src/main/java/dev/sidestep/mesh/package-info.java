/** Finds the floors of a 3D level. */
@NullMarked
package dev.sidestep.mesh;

import org.jspecify.annotations.NullMarked;
