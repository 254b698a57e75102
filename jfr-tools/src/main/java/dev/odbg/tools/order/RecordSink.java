package dev.odbg.tools.order;

import java.nio.ByteBuffer;

/** Takes records in time order. */
public interface RecordSink {
    /** For a pass whose encoders write no records. */
    RecordSink NONE = (time, tag, bytes, offset, length) -> {};

    /** The bytes are only valid during the call. */
    void accept(long time, byte tag, ByteBuffer bytes, int offset, int length);
}
