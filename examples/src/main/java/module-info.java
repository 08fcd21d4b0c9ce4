/** As a module, the examples can use only what the library exports. */
module dev.sidestep.examples {
    requires dev.sidestep.core;
    requires dev.sidestep.formats;
}
