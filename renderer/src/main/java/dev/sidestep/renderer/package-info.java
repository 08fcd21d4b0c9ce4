/** Record a crowd in a {@link Scene}, aim a {@link Camera}, and draw both with a {@link Renderer}. */
@NullMarked
package dev.sidestep.renderer;

import org.jspecify.annotations.NullMarked;
