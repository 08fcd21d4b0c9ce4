/** JMH suites. Each checks, after measuring, that its work was really done. */
@NullMarked
package dev.sidestep.benchmarks;

import org.jspecify.annotations.NullMarked;
