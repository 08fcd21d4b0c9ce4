/** The Dear ImGui panels. Nothing outside this package needs their native library. */
@NullMarked
package dev.sidestep.workbench.panels;

import org.jspecify.annotations.NullMarked;
