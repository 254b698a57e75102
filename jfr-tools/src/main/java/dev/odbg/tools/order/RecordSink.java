package dev.odbg.tools.order;

import java.nio.ByteBuffer;

/** Takes records in time order. A record is a message's formatted bytes, with a tag that the sorter only carries. */
public interface RecordSink {
    /** The bytes are only valid during the call. */
    void accept(long time, byte tag, ByteBuffer bytes, int offset, int length);
}
