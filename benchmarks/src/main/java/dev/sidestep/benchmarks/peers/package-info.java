/** Other libraries, set up for the same work. */
@NullMarked
package dev.sidestep.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
