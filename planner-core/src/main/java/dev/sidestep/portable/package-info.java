/** Stand-ins for the parts of Java that Android 8 lacks. Not exported. */
@NullMarked
package dev.sidestep.portable;

import org.jspecify.annotations.NullMarked;
