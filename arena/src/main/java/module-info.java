/** Serves the Byte Arena protocol, so that agents in any language can steer in a Sidestep world. */
module dev.sidestep.arena {
    requires transitive dev.sidestep.core;
    requires com.fasterxml.jackson.core;

    exports dev.sidestep.arena;
}
