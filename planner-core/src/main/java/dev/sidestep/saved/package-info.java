/** What is durable of planners and crowds, as plain records that outlive any engine. Not exported. */
@NullMarked
package dev.sidestep.saved;

import org.jspecify.annotations.NullMarked;
