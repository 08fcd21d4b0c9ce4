/** What the readers and the command line share, and programs should not depend on. */
@NullMarked
package dev.sidestep.formats.internal;

import org.jspecify.annotations.NullMarked;
