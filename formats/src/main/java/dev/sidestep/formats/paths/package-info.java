/** Path queries and their answers. */
@NullMarked
package dev.sidestep.formats.paths;

import org.jspecify.annotations.NullMarked;
