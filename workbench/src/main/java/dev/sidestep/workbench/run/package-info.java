/** What a window plays: a live simulation, a recorded trajectory, or somebody else's moving figures. */
@NullMarked
package dev.sidestep.workbench.run;

import org.jspecify.annotations.NullMarked;
