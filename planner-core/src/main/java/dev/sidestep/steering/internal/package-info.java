/** What the crowd needs of steering, and users do not. */
@NullMarked
package dev.sidestep.steering.internal;

import org.jspecify.annotations.NullMarked;
