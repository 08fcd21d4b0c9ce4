/** The indexed form of a world, which the other packages of the core read. Not exported. */
@NullMarked
package dev.sidestep.world.internal;

import org.jspecify.annotations.NullMarked;
