/** The workbench's state and commands, the same with and without panels. */
@NullMarked
package dev.sidestep.workbench.desk;

import org.jspecify.annotations.NullMarked;
