package dev.odbg.events.schema;

import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.settings.EventNames;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;

@Name(EventNames.DATA_COPY)
@Label("Data Copy")
@Description("A copy between host and device")
@Registered(false)
final class DataCopyEvent extends RangeEvent {
    @Label("To Device")
    @Description("True from host to device, false from device to host")
    boolean toDevice;

    DataCopyEvent(OffloadAction.Copy copy) {
        super(copy);
        toDevice = copy.toDevice();
    }
}
