package dev.odbg.jmc;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.Offload;
import dev.odbg.testing.Await;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Name;
import jdk.jfr.Recording;

/** The programs that the tests record. The first argument chooses one. */
public final class Programs {
    private static final DebugComponent SHOP = Odbg.component("shop");
    private static final DebugChannel SQL = SHOP.channel("Sql");
    private static final Offload DEVICE = Offload.of(Odbg.component("omptarget"));

    private Programs() {}

    static Launch recordingTo(Path file) {
        return Launch.in(file.getParent())
                .env("ODBG_OUTPUT", file.toString())
                .env("ODBG_FILTER", "2")
                .env("ODBG_SLOW", "off");
    }

    static Path record(Path folder, String... arguments) throws IOException, InterruptedException {
        Path file = folder.resolve(arguments[0] + ".jfr");
        recordingTo(file).run(Programs.class, arguments).expect(0);
        return file;
    }

    /** Records a JVM that never loads odbg. With "newer", it writes the filter event of a later format. */
    static Path recordWithoutOdbg(Path folder, String kind) throws IOException, InterruptedException {
        Launch.in(folder).run(WithoutOdbg.class, kind).expect(0);
        return folder.resolve("plain.jfr");
    }

    static final class WithoutOdbg {
        @Name("odbg.Filter")
        static final class NewerFilter extends Event {
            int formatVersion = 99;
        }

        public static void main(String[] args) throws IOException {
            try (Recording recording = new Recording()) {
                recording.enable("jdk.JVMInformation");
                recording.start();
                if (args[0].equals("newer")) {
                    new NewerFilter().commit();
                }
                recording.dump(Path.of("plain.jfr"));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "healthy" -> healthy();
            case "troubled" -> troubled();
            case "slow" -> slow();
            case "chunks" -> chunks();
            case "flood" -> flood();
            case "lossy" -> lossy();
            case "errors" -> errors(args);
            case "peer" -> peer(args[1]);
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    private static void healthy() {
        for (int order = 0; order < 100; order++) {
            try (Scope request = Odbg.scope("order-" + order)) {
                SQL.log("looked up order {}", order);
            }
        }
        map("x");
        launch();
        unmap("x");
    }

    private static void troubled() {
        for (int order = 0; order < 30_000; order++) {
            try (Scope request = Odbg.scope("order-" + order)) {
                SQL.at(2).log("looked up order {}", order);
                if (order % 10_000 == 77) {
                    SHOP.failure().log("cannot ship {}", order, new IllegalStateException("stale stock"));
                }
            }
        }
        for (int round = 0; round < 4; round++) {
            map("again");
            launch();
            unmap("again");
        }
        map("forgotten");
        launch();
    }

    private static final class Ledger {}

    private static void slow() throws InterruptedException {
        Ledger ledger = new Ledger();
        Thread worker = new Thread(() -> {
            try (Scope request = Odbg.scope("order-1")) {
                synchronized (ledger) {
                    SQL.log("booked");
                }
            }
        });
        SQL.log("starting");
        synchronized (ledger) {
            worker.start();
            Await.until("the worker to wait for the lock", () -> worker.getState() == Thread.State.BLOCKED);
            Thread.sleep(400);
        }
        worker.join();
    }

    private static void chunks() throws InterruptedException {
        SHOP.failure().log("early");
        map("kept");
        for (int chunk = 0; chunk < 2; chunk++) {
            FlightRecorder.getFlightRecorder().takeSnapshot().close();
            SQL.log("in another chunk");
            // A shorter chunk would not count as a gap.
            Thread.sleep(5);
        }
    }

    private static void flood() {
        SHOP.failure().log("early");
        for (int row = 0; row < 40_000; row++) {
            SQL.log("fetched {}", row + "x".repeat(100));
        }
        map("kept");
    }

    /** JFR drops events only by chance, so this writes the event by which it says so. */
    @Name("jdk.DataLoss")
    static final class DataLoss extends Event {
        long amount = 4000;
        long total = 9000;
    }

    private static void lossy() {
        SQL.log("before");
        new DataLoss().commit();
        Odbg.component("odbg").warning().log("{} messages have been lost", 2);
        Odbg.component("odbg").warning().log("{} messages have been lost", 50);
    }

    private static void errors(String[] args) {
        for (int i = 1; i < args.length; i++) {
            String text = args[i].replace('~', '\0').replace('^', '\ud800');
            try (Scope request = Odbg.scope(text)) {
                SQL.log(text);
                SHOP.failure().log(text);
            }
        }
    }

    /** Two of these run at once, with the same thread id and addresses. Each goes on when its stdin ends. */
    private static void peer(String name) throws IOException {
        SQL.log("connected as {}", name);
        map(name);
        launch();
        System.out.println("mapped");
        System.in.read();
        if (name.equals("failing")) {
            SHOP.failure().log("refused");
        } else {
            unmap(name);
        }
    }

    private static void map(String name) {
        DEVICE.mapEntryCreated(0, 0x1000, 0x1000, 0x2000, 0x2000, 4096, 1, 0, name);
    }

    private static void launch() {
        DEVICE.launch(0, "saxpy", Dim3.of(1), Dim3.of(1), ExecutionMode.SPMD);
    }

    private static void unmap(String name) {
        DEVICE.mapEntryRemoved(0, 0x1000, 0x2000, 4096, name);
    }
}
