package dev.odbg.events.schema;

import dev.odbg.events.message.OffloadAction;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.MemoryAddress;
import jdk.jfr.Registered;

/** The fields of the events that are about a range of memory. */
@Registered(false)
abstract class RangeEvent extends OffloadEvent {
    @Label("Host Address")
    @Description("Where the data begins on the host")
    @MemoryAddress
    long hostAddress;

    @Label("Device Address")
    @Description("Where the data begins on the device")
    @MemoryAddress
    long deviceAddress;

    @Label("Size")
    @Description("How much data there is")
    @DataAmount
    long size;

    @Label("Variable")
    @Description("The variable that holds the data")
    String name;

    RangeEvent(OffloadAction.Range range) {
        hostAddress = range.hostAddress();
        deviceAddress = range.deviceAddress();
        size = range.size();
        name = range.name();
    }
}
