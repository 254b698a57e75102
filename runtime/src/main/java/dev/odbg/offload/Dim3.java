package dev.odbg.offload;

/** The extent of a grid in blocks, or of a block in threads. */
public record Dim3(int x, int y, int z) {
    /** Returns an extent along x only. */
    public static Dim3 of(int x) {
        return new Dim3(x, 1, 1);
    }
}
