/** The path queue, and planning again when things change. Not exported. */
@NullMarked
package dev.sidestep.engine.plan;

import org.jspecify.annotations.NullMarked;
