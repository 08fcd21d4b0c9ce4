/** The arena's server and rules. Start at {@link dev.sidestep.arena.ArenaServer}. */
@NullMarked
package dev.sidestep.arena;

import org.jspecify.annotations.NullMarked;
