/** A crowd's step, its threads, and the commands that it takes. Not exported. */
@NullMarked
package dev.sidestep.engine;

import org.jspecify.annotations.NullMarked;
