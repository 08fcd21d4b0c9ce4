/** Thin owners of OpenGL objects and contexts. */
@NullMarked
package dev.sidestep.renderer.gl;

import org.jspecify.annotations.NullMarked;
