/** Bottlenecks, who may enter them, and what their queues cost. Not exported. */
@NullMarked
package dev.sidestep.engine.traffic;

import org.jspecify.annotations.NullMarked;
