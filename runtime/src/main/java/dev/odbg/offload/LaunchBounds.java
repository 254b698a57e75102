package dev.odbg.offload;

/** How many threads in a block, and blocks in the grid, a kernel was compiled for. A bound of 0 is none. */
public record LaunchBounds(int minThreads, int maxThreads, int minBlocks, int maxBlocks) {
    /** The bounds of a kernel that was given none. */
    public static final LaunchBounds NONE = new LaunchBounds(0, 0, 0, 0);

    /** Returns bounds that only limit the threads in a block. */
    public static LaunchBounds ofMaxThreads(int maxThreads) {
        return new LaunchBounds(0, maxThreads, 0, 0);
    }
}
