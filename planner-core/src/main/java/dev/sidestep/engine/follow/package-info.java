/** The velocity that each agent wants, and its rides on links. Not exported. */
@NullMarked
package dev.sidestep.engine.follow;

import org.jspecify.annotations.NullMarked;
