/** The commands. They only connect readers, the planner and writers. */
@NullMarked
package dev.sidestep.cli;

import org.jspecify.annotations.NullMarked;
