package dev.odbg.events.schema;

import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.settings.EventNames;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;

@Name(EventNames.KERNEL_LAUNCH)
@Label("Kernel Launch")
@Description("A kernel was launched on a device")
@Registered(false)
final class KernelLaunchEvent extends OffloadEvent {
    @Label("Kernel")
    @Description("The actual kernel, never its inner debug function")
    String kernel;

    @Label("Blocks X")
    @Description("Blocks of the grid along x")
    int blocksX;

    @Label("Blocks Y")
    @Description("Blocks of the grid along y")
    int blocksY;

    @Label("Blocks Z")
    @Description("Blocks of the grid along z")
    int blocksZ;

    @Label("Threads X")
    @Description("Threads of a block along x")
    int threadsX;

    @Label("Threads Y")
    @Description("Threads of a block along y")
    int threadsY;

    @Label("Threads Z")
    @Description("Threads of a block along z")
    int threadsZ;

    @Label("Mode")
    @Description("The execution mode")
    String mode;

    @Label("Minimum Threads")
    @Description("The fewest threads that a block may have; 0 is no bound")
    int minThreads;

    @Label("Maximum Threads")
    @Description("The most threads that a block may have; 0 is no bound")
    int maxThreads;

    @Label("Minimum Blocks")
    @Description("The fewest blocks that the grid may have; 0 is no bound")
    int minBlocks;

    @Label("Maximum Blocks")
    @Description("The most blocks that the grid may have; 0 is no bound")
    int maxBlocks;

    @Label("Out of Bounds")
    @Description("Whether the launch is outside the kernel's launch bounds")
    boolean outOfBounds;

    KernelLaunchEvent(OffloadAction.Launch launch) {
        kernel = launch.kernel();
        blocksX = launch.blocksX();
        blocksY = launch.blocksY();
        blocksZ = launch.blocksZ();
        threadsX = launch.threadsX();
        threadsY = launch.threadsY();
        threadsZ = launch.threadsZ();
        mode = launch.mode();
        minThreads = launch.minThreads();
        maxThreads = launch.maxThreads();
        minBlocks = launch.minBlocks();
        maxBlocks = launch.maxBlocks();
        outOfBounds = launch.outOfBounds();
    }
}
