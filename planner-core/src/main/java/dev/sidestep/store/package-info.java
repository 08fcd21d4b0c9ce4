/** The binary form of saved state. Not exported. */
@NullMarked
package dev.sidestep.store;

import org.jspecify.annotations.NullMarked;
