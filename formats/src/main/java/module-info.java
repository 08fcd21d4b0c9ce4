/** Reads and writes Sidestep's files, and plays scenarios. */
@SuppressWarnings("module") // The cli module is built after this one.
module dev.sidestep.formats {
    requires transitive dev.sidestep.core;
    requires com.fasterxml.jackson.core;
    requires com.github.albfernandez.juniversalchardet;
    requires java.desktop;
    requires java.xml;
    requires jdk.unsupported; // For the zstd decoder.
    requires obj;
    requires org.apache.commons.csv;
    requires org.locationtech.jts;
    requires org.snakeyaml.engine;

    exports dev.sidestep.formats;
    exports dev.sidestep.formats.document;
    exports dev.sidestep.formats.maps;
    exports dev.sidestep.formats.movingai;
    exports dev.sidestep.formats.paths;
    exports dev.sidestep.formats.plot;
    exports dev.sidestep.formats.report;
    exports dev.sidestep.formats.rooms;
    exports dev.sidestep.formats.scenario;
    exports dev.sidestep.formats.simulation;
    exports dev.sidestep.formats.trajectory;
    exports dev.sidestep.formats.internal to
            dev.sidestep.cli;
}
