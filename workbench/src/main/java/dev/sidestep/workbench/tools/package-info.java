/** What the mouse does in the scene. */
@NullMarked
package dev.sidestep.workbench.tools;

import org.jspecify.annotations.NullMarked;
