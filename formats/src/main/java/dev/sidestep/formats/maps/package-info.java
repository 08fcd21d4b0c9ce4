/** Opens map files: Moving AI grids, Doom levels, ROS occupancy maps and bare images. */
@NullMarked
package dev.sidestep.formats.maps;

import org.jspecify.annotations.NullMarked;
