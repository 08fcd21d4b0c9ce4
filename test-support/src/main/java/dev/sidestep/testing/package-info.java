/** What the tests of all modules share. */
@NullMarked
package dev.sidestep.testing;

import org.jspecify.annotations.NullMarked;
