/** SVG pictures, which need no OpenGL. */
@NullMarked
package dev.sidestep.formats.plot;

import org.jspecify.annotations.NullMarked;
