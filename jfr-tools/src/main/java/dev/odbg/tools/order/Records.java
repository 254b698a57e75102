package dev.odbg.tools.order;

import java.nio.ByteBuffer;

/** Takes records in time order. */
public interface Records {
    /** For a pass whose encoders write no records. */
    Records NONE = (time, tag, bytes, offset, length) -> {};

    /** The bytes are only valid during the call. */
    void accept(long time, byte tag, ByteBuffer bytes, int offset, int length);
}
