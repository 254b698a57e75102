package dev.odbg.tools.analysis.offload;

/** Where a range starts. In sorted order, the parts of one mapping are neighbours. */
record Place(int device, long distance, long host) implements Comparable<Place> {
    /**
     * Returns the same place for a host address wherever its device puts it. If the device is not known, only the
     * device address shows that two steps are on the same one.
     */
    static Place onDevice(DeviceState device, Step step) {
        return new Place(
                device.id,
                device.isKnown() ? 0 : step.distance(),
                step.variable().hostAddress());
    }

    /** Returns the place of exactly this pair of host and device memory. */
    static Place exactly(DeviceState device, Step step) {
        return new Place(device.id, step.distance(), step.variable().hostAddress());
    }

    /** Whether a range of that size from here has all of the other range. */
    boolean covers(long size, Place other, long otherSize) {
        long offset = other.host - host;
        return device == other.device && distance == other.distance && offset >= 0 && offset <= size - otherSize;
    }

    @Override
    public int compareTo(Place other) {
        if (device != other.device) {
            return Integer.compare(device, other.device);
        }
        return distance != other.distance ? Long.compare(distance, other.distance) : Long.compare(host, other.host);
    }
}
