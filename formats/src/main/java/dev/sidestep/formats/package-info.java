/** What every reader and writer shares: errors, limits, text input and whole-file output. */
@NullMarked
package dev.sidestep.formats;

import org.jspecify.annotations.NullMarked;
