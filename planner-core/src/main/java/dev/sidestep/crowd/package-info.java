/** Agents that follow paths, avoid each other and give way. */
@NullMarked
package dev.sidestep.crowd;

import org.jspecify.annotations.NullMarked;
