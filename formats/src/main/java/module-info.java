/** Reads and writes Sidestep's files, and plays scenarios. */
module dev.sidestep.formats {
    requires transitive dev.sidestep.core;
    requires com.fasterxml.jackson.core;
    requires java.desktop;
    requires java.xml;
    requires jdk.unsupported; // For the zstd decoder.
    requires obj;
    requires org.locationtech.jts;
    requires org.yaml.snakeyaml;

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
}
