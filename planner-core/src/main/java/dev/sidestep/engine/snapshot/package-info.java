/** Writes a crowd's state, and fills it in again. Not exported. */
@NullMarked
package dev.sidestep.engine.snapshot;

import org.jspecify.annotations.NullMarked;
