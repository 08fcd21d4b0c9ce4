package dev.sidestep.renderer.gl;

import dev.sidestep.renderer.GraphicsUnavailableException;
import org.lwjgl.system.Library;

/** An OpenGL 3.3 core context with nothing on screen, current on the thread that opened it. */
public interface Context extends AutoCloseable {
    /** Opens one through EGL, or, on systems without it, behind a hidden window. */
    static Context open() {
        try {
            Library.initialize();
        } catch (LinkageError natives) {
            throw new GraphicsUnavailableException(natives);
        }
        try {
            return EglContext.open();
        } catch (IllegalStateException | LinkageError withoutEgl) {
            try {
                return HiddenWindow.open();
            } catch (IllegalStateException | LinkageError withoutWindow) {
                throw new GraphicsUnavailableException(withoutEgl.getMessage() + ", and " + withoutWindow.getMessage());
            }
        }
    }

    @Override
    void close();
}
