/** Rooms and doorways found from a world's geometry, routes through them, and a navigator for one agent. */
@NullMarked
package dev.sidestep.rooms;

import org.jspecify.annotations.NullMarked;
