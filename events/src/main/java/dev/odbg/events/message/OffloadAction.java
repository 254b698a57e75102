package dev.odbg.events.message;

/** Something that an offload runtime did, and the info line that LLVM prints for it. */
public sealed interface OffloadAction extends Body {
    /** The reference count of an entry that is never removed. */
    long INFINITE = Long.MAX_VALUE;

    /** Returns the info flag that selects the line. */
    int flag();

    String text();

    @Override
    default String text(int realLevel) {
        return text();
    }

    /** Returns the kernel or variable. */
    String name();

    /** An action on a range of memory. */
    sealed interface Range extends OffloadAction {
        long hostAddress();

        long deviceAddress();

        long size();
    }

    /** A kernel launch. A bound of 0 is none. */
    record Launch(
            String kernel,
            int blocksX,
            int blocksY,
            int blocksZ,
            int threadsX,
            int threadsY,
            int threadsZ,
            String mode,
            int minThreads,
            int maxThreads,
            int minBlocks,
            int maxBlocks)
            implements OffloadAction {
        public static final int FLAG = 0x10;

        public static final String INNER_SUFFIX = "_debug__";

        /** With debug information, a kernel wraps an inner function that has its name and a suffix. */
        public static String actualKernel(String name) {
            return name.endsWith(INNER_SUFFIX) ? name.substring(0, name.length() - INNER_SUFFIX.length()) : name;
        }

        public boolean outOfBounds() {
            return outside(threadsX, threadsY, threadsZ, minThreads, maxThreads)
                    || outside(blocksX, blocksY, blocksZ, minBlocks, maxBlocks);
        }

        @Override
        public String name() {
            return kernel;
        }

        public String grid() {
            return "[" + blocksX + "," + blocksY + "," + blocksZ + "] blocks and [" + threadsX + "," + threadsY + ","
                    + threadsZ + "] threads";
        }

        @Override
        public int flag() {
            return FLAG;
        }

        @Override
        public String text() {
            return "Launching kernel " + kernel + " with " + grid() + " in " + mode + " mode";
        }

        @Override
        public <A, X extends Exception> void accept(Visitor<A, X> visitor, A argument) throws X {
            visitor.launch(this, argument);
        }

        private static boolean outside(int x, int y, int z, int min, int max) {
            // Three ints can overflow a long.
            double count = (double) x * y * z;
            return (min > 0 && count < min) || (max > 0 && count > max);
        }
    }

    /** A copy between host and device. */
    record Copy(boolean toDevice, long hostAddress, long deviceAddress, long size, String name) implements Range {
        public static final int FLAG = 0x20;

        @Override
        public <A, X extends Exception> void accept(Visitor<A, X> visitor, A argument) throws X {
            visitor.copy(this, argument);
        }

        @Override
        public int flag() {
            return FLAG;
        }

        @Override
        public String text() {
            String host = "HstPtr=" + Notation.pointer(hostAddress);
            String device = "TgtPtr=" + Notation.pointer(deviceAddress);
            return "Copying data from "
                    + (toDevice ? "host to device, " + host + ", " + device : "device to host, " + device + ", " + host)
                    + ", Size=" + size + ", Name=" + name;
        }
    }

    /** A change to the mapping table. */
    sealed interface MapEntry extends Range {
        int FLAG = 0x8;

        /** Whether the entry was created rather than removed. */
        default boolean isCreated() {
            return this instanceof EntryCreated;
        }

        @Override
        default int flag() {
            return FLAG;
        }

        @Override
        default <A, X extends Exception> void accept(Visitor<A, X> visitor, A argument) throws X {
            visitor.mapEntry(this, argument);
        }
    }

    /** A new entry in the mapping table. */
    record EntryCreated(
            long hostBase,
            long hostAddress,
            long deviceAllocation,
            long deviceAddress,
            long size,
            long dynamicReferences,
            long holdReferences,
            String name)
            implements MapEntry {

        @Override
        public String text() {
            return "Creating new map entry with HstPtrBase=" + Notation.pointer(hostBase)
                    + ", HstPtrBegin=" + Notation.pointer(hostAddress)
                    + ", TgtAllocBegin=" + Notation.pointer(deviceAllocation)
                    + ", TgtPtrBegin=" + Notation.pointer(deviceAddress)
                    + ", Size=" + size
                    + ", DynRefCount=" + count(dynamicReferences)
                    + ", HoldRefCount=" + count(holdReferences)
                    + ", Name=" + name;
        }

        private static String count(long references) {
            return references == INFINITE ? "INF" : Long.toString(references);
        }
    }

    /** An entry leaving the mapping table. */
    record EntryRemoved(long hostAddress, long deviceAddress, long size, String name) implements MapEntry {

        @Override
        public String text() {
            return "Removing map entry with HstPtrBegin=" + Notation.pointer(hostAddress)
                    + ", TgtPtrBegin=" + Notation.pointer(deviceAddress)
                    + ", Size=" + size + ", Name=" + name;
        }
    }
}
