/** Entry points: {@link Workbench} and {@link LiveWindow} open a window, and {@link Capture} takes pictures. */
@NullMarked
package dev.sidestep.workbench;

import org.jspecify.annotations.NullMarked;
