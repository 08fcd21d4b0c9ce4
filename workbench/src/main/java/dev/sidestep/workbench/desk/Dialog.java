package dev.sidestep.workbench.desk;

/** The question that the window is asking, if any. */
public enum Dialog {
    NONE,
    OPEN,
    SAVE,
    UNSAVED,
    HELP
}
