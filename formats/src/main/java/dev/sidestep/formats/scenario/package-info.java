/** Scenarios: what they hold, and how they are read and written. */
@NullMarked
package dev.sidestep.formats.scenario;

import org.jspecify.annotations.NullMarked;
