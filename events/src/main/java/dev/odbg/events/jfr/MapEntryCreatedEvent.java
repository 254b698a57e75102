package dev.odbg.events.jfr;

import dev.odbg.events.settings.EventNames;
import dev.odbg.events.text.OffloadAction;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.MemoryAddress;
import jdk.jfr.Name;
import jdk.jfr.Registered;

@Name(EventNames.MAP_ENTRY_CREATED)
@Label("Map Entry Created")
@Description("Host memory got a counterpart on a device")
@Registered(false)
final class MapEntryCreatedEvent extends OffloadEvent {
    @Label("Host Base")
    @Description("Where the whole variable begins on the host")
    @MemoryAddress
    long hostBase;

    @Label("Host Address")
    @Description("Where the data begins on the host")
    @MemoryAddress
    long hostAddress;

    @Label("Device Allocation")
    @Description("Where the allocation begins on the device, padding included")
    @MemoryAddress
    long deviceAllocation;

    @Label("Device Address")
    @Description("Where the data begins on the device")
    @MemoryAddress
    long deviceAddress;

    @Label("Size")
    @Description("How much data there is")
    @DataAmount
    long size;

    @Label("Dynamic References")
    @Description("The dynamic reference count; the largest long is infinite")
    long dynamicReferences;

    @Label("Hold References")
    @Description("The hold reference count; the largest long is infinite")
    long holdReferences;

    @Label("Variable")
    @Description("The variable that holds the data")
    String name;

    MapEntryCreatedEvent(OffloadAction.EntryCreated entry) {
        hostBase = entry.hostBase();
        hostAddress = entry.hostAddress();
        deviceAllocation = entry.deviceAllocation();
        deviceAddress = entry.deviceAddress();
        size = entry.size();
        dynamicReferences = entry.dynamicReferences();
        holdReferences = entry.holdReferences();
        name = entry.name();
    }
}
