/** Rooms and room routes as JSON and as pictures. */
@NullMarked
package dev.sidestep.formats.rooms;

import org.jspecify.annotations.NullMarked;
