package dev.odbg;

/** LLVM's names for levels. Any other number from 0 up is a level too. */
public final class DebugLevel {
    public static final int DEFAULT = 1;
    public static final int ERROR = DEFAULT;
    public static final int DETAILED = 2;
    public static final int VERBOSE = 3;
    public static final int VERY_VERBOSE = 4;
    public static final int DUMPING = 5;

    private DebugLevel() {}
}
