/** The system's window and its input events. */
@NullMarked
package dev.sidestep.workbench.window;

import org.jspecify.annotations.NullMarked;
