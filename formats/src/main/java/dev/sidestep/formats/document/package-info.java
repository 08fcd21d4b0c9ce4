/** JSON and YAML documents whose values know where they were written. */
@NullMarked
package dev.sidestep.formats.document;

import org.jspecify.annotations.NullMarked;
