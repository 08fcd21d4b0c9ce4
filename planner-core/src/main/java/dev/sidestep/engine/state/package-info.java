/** All that a crowd knows. Not exported. */
@NullMarked
package dev.sidestep.engine.state;

import org.jspecify.annotations.NullMarked;
