/** Changes to a running scenario, kept so that they can be undone, replayed and saved. */
@NullMarked
package dev.sidestep.workbench.edit;

import org.jspecify.annotations.NullMarked;
