/** Animated GIFs that stay small. */
@NullMarked
package dev.sidestep.workbench.gif;

import org.jspecify.annotations.NullMarked;
