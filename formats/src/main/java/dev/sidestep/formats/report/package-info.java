/** Summaries of runs and searches. */
@NullMarked
package dev.sidestep.formats.report;

import org.jspecify.annotations.NullMarked;
