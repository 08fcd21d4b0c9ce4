/** Runs chosen benchmarks and sets their results against each other. */
@NullMarked
package dev.sidestep.benchmarks.table;

import org.jspecify.annotations.NullMarked;
