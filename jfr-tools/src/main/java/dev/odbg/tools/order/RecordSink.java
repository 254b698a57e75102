package dev.odbg.tools.order;

import java.nio.ByteBuffer;

/** Takes records in time order. */
public interface RecordSink {
    /** The bytes are only valid during the call. */
    void accept(long time, byte tag, ByteBuffer bytes, int offset, int length);
}
