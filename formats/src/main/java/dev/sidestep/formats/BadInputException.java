package dev.sidestep.formats;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A fault that the user can mend. Its message names the file, the place and the cause, and is fit to show as it is. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    /** A fault of the file as a whole. */
    public static BadInputException in(Path file, String cause) {
        return new BadInputException(file + ": " + cause);
    }

    /** A fault on one line, counted from 1. */
    public static BadInputException at(Path file, int line, String cause) {
        return at(file.toString(), line, cause);
    }

    /** A fault on one line of a named text; line 0 stands for none. */
    public static BadInputException at(String name, int line, String cause) {
        return new BadInputException(name + (line > 0 ? ":" + line : "") + ": " + cause);
    }

    /** A file that the system would not let us {@code verb}. */
    public static BadInputException cannot(String verb, Path file, IOException failure) {
        BadInputException fault = in(file, "cannot " + verb + " it: " + reason(failure));
        fault.initCause(failure);
        return fault;
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? "input/output error" : reason;
    }
}
