/** Paths and crowds in the plane. Reads no files, opens no sockets and needs no OpenGL. */
@SuppressWarnings("module") // The formats module is built after this one.
module dev.sidestep.core {
    requires static transitive org.jspecify;
    requires static jdk.incubator.vector;
    requires transitive org.joml;
    requires org.locationtech.jts;

    exports dev.sidestep.crowd;
    exports dev.sidestep.mesh;
    exports dev.sidestep.path;
    exports dev.sidestep.rooms;
    exports dev.sidestep.steering;
    exports dev.sidestep.world;
    exports dev.sidestep.store to
            dev.sidestep.formats;
    exports dev.sidestep.world.internal to
            dev.sidestep.formats;
}
