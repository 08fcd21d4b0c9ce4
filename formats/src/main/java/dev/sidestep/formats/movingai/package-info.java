/** The grid maps and scenario files of the Moving AI benchmarks. */
@NullMarked
package dev.sidestep.formats.movingai;

import org.jspecify.annotations.NullMarked;
