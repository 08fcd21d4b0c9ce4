/** Reads version 1 of the stored formats, which was a dump of the first engine, into plain records. It is frozen, and uses
 * nothing of any engine. Not exported. */
@NullMarked
package dev.sidestep.saved.v1;

import org.jspecify.annotations.NullMarked;
