package dev.odbg.events.jfr;

import dev.odbg.events.settings.EventNames;
import dev.odbg.events.text.OffloadAction;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.MemoryAddress;
import jdk.jfr.Name;
import jdk.jfr.Registered;

@Name(EventNames.DATA_COPY)
@Label("Data Copy")
@Description("A copy between host and device")
@Registered(false)
final class DataCopyEvent extends OffloadEvent {
    @Label("To Device")
    @Description("True from host to device, false from device to host")
    boolean toDevice;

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

    DataCopyEvent(OffloadAction.Copy copy) {
        toDevice = copy.toDevice();
        hostAddress = copy.hostAddress();
        deviceAddress = copy.deviceAddress();
        size = copy.size();
        name = copy.name();
    }
}
