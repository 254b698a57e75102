package dev.odbg.offload;

/** How a kernel's threads run its code. */
public enum ExecutionMode {
    GENERIC("Generic"),
    SPMD("SPMD"),
    GENERIC_SPMD("Generic-SPMD"),
    SPMD_NO_LOOP("SPMD-No-Loop"),
    BARE("BARE");

    private final String text;

    ExecutionMode(String text) {
        this.text = text;
    }

    /** Returns the mode as a launch line spells it. */
    @Override
    public String toString() {
        return text;
    }
}
