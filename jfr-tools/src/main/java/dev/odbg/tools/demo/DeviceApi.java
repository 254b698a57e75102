package dev.odbg.tools.demo;

import dev.odbg.Redacted;

/** The demo's device driver, whose calls are traced. */
public interface DeviceApi {
    String connect(int device, @Redacted String licenceKey);

    void synchronize(int device);
}
