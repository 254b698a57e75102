package dev.odbg.tools.analysis.offload;

/** Why a finding is only possibly true. */
public enum Doubt {
    PART_MISSING("the recording's start or another part is missing or not selected"),
    HELD_OR_SKIPPED("some messages were only held, or skipped"),
    TORN_LINES("some lines are torn or cut"),
    FILTER_CHANGED("the filter changed during the recording"),
    NO_LAUNCHES("no launch is recorded; set 0x10 in LIBOMPTARGET_INFO");

    private final String reason;

    Doubt(String reason) {
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
