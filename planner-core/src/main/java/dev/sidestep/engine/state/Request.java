package dev.sidestep.engine.state;

/** What a parallel phase can ask the serial one to do for an agent, as bits. */
public final class Request {
    public static final int PLAN = 1;
    public static final int PASSAGE = 2;
    public static final int JOINT_PLAN = 4;
    public static final int REST = 8;
    public static final int LINK = 16;
    public static final int RESUME = 32;
    public static final int JOIN = 64;
    public static final int SLEEP = 128;
    public static final int REPORT_EXCESS = 256;
    public static final int DETOUR = 512;
    public static final int CONTEST = 1024;

    private Request() {}
}
