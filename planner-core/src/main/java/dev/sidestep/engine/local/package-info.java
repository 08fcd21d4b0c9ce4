/** Right of way, the force, the guard and the move. Not exported. */
@NullMarked
package dev.sidestep.engine.local;

import org.jspecify.annotations.NullMarked;
