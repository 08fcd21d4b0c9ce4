/** The sidestep command. */
module dev.sidestep.cli {
    requires dev.sidestep.arena;
    requires dev.sidestep.formats;
    requires dev.sidestep.workbench;
    requires info.picocli;

    opens dev.sidestep.cli to
            info.picocli;
}
