package dev.odbg.tools.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import dev.odbg.events.control.Control;
import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.settings.EventNames;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.tools.terminal.Failure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** A running JVM with odbg in it. Everything that the command changes there is a recording that ends by itself. */
public final class Target {
    /** JDK 17 cuts a diagnostic command at 1,024 bytes. */
    private static final int LONGEST_COMMAND = 1_000;

    private static final Duration BRIEFLY = Duration.ofSeconds(20);

    private final ProcessHandle process;

    private Target(ProcessHandle process) {
        this.process = process;
    }

    /** Checks all that it can before it attaches, since attaching ends a process that is no JVM. */
    public static Target find(long pid) {
        ProcessHandle process = ProcessHandle.of(pid).orElseThrow(() -> new Failure("there is no process " + pid));
        Optional<String> owner = process.info().user();
        if (owner.isPresent() && !owner.equals(ProcessHandle.current().info().user())) {
            throw new Failure("process " + pid + " belongs to " + owner.get() + "; run odbg as that user");
        }
        if (ModuleLayer.boot().findModule("jdk.attach").isEmpty()) {
            throw new Failure("this needs a JDK, and " + System.getProperty("java.home") + " has no jdk.attach module");
        }
        if (!Attach.isListed(pid) || !Procfs.mayHaveJvm(pid)) {
            throw new Failure("process " + pid + " is not a JVM, or one that hides itself with -XX:-UsePerfData");
        }
        if (!Procfs.survivesAttaching(pid)) {
            throw new Failure(
                    "attaching would end process " + pid + ": it runs with -Xrs, and its socket in /tmp is gone");
        }
        Target target = new Target(process);
        String version = target.properties().getProperty(Control.PRESENT);
        if (Control.STOPPING.equals(version)) {
            throw new Failure("process " + pid
                    + " is shutting down; 'odbg print' on its ODBG_OUTPUT path shows what it has recorded");
        }
        if (!Control.VERSION.equals(version)) {
            throw new Failure("process " + pid
                    + (version == null
                            ? " has no odbg, or has not used it yet"
                            : " has a newer odbg than this command"));
        }
        return target;
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Asks the program about itself. That also ends the current chunk, so all that was written before is on disk. */
    public Status status() throws IOException, InterruptedException {
        String name = newName("status");
        start(name, Filter.OFF, BRIEFLY, true, Map.of(Control.REPORT, name));
        try {
            String report = properties().getProperty(Control.REPORT_PROPERTY + name);
            if (report == null) {
                throw new Failure("process " + pid() + " did not answer; Flight Recorder may not be available in it");
            }
            return Status.parse(report);
        } finally {
            stop(name);
        }
    }

    /**
     * Starts a recording that the program closes after {@code duration}, and returns its name. The program sees to it
     * that some recording is on disk meanwhile.
     *
     * @param endsWithUs whether it also ends when this process does
     */
    public String lease(String purpose, Filter filter, Duration duration, boolean endsWithUs)
            throws IOException, InterruptedException {
        String name = newName(purpose);
        start(name, filter, duration, endsWithUs, Map.of());
        return name;
    }

    /** Starts a {@link #lease} that outlasts this process, and may also ask the program to hold messages. */
    public String boost(Filter filter, Filter hold, Duration duration) throws IOException, InterruptedException {
        String name = newName("boost");
        start(
                name,
                filter,
                duration,
                false,
                hold.entries().isEmpty() ? Map.of() : Map.of(RecordingSettings.HOLD, asOption(hold)));
        return name;
    }

    /** Has the program release all that it holds, and returns whether it has finished that in time. */
    public boolean releaseHeldMessages() throws IOException, InterruptedException {
        String name = newName("release");
        start(name, Filter.OFF, BRIEFLY.multipliedBy(3), true, Map.of(Control.RELEASE, name));
        try {
            long end = System.nanoTime() + BRIEFLY.toNanos();
            while (!properties().containsKey(Control.REPORT_PROPERTY + name)) {
                if (System.nanoTime() - end > 0) {
                    return false;
                }
                Thread.sleep(50);
            }
            return true;
        } finally {
            stop(name);
        }
    }

    /** Whether some request has messages in memory that a release would write. */
    public static boolean holdsMessages(Status status) {
        return status.firstColumn(Status.Row.HELD).stream().anyMatch(requests -> !requests.equals("0"));
    }

    /** Asks until the program has answered a {@link #lease} with a recording on disk, or says that it has no room. */
    public Status statusOnDisk() throws IOException, InterruptedException {
        long end = System.nanoTime() + BRIEFLY.toNanos();
        Status status = status();
        while (recordingsOnDisk(status).isEmpty() && pause(status).isEmpty()) {
            if (System.nanoTime() - end > 0 || status.all(Status.Row.RECORDING).isEmpty()) {
                throw new Failure("process " + pid() + " is not recording to disk; its stderr may say why");
            }
            status = status();
        }
        return status;
    }

    public void stop(String recording) throws IOException, InterruptedException {
        jcmd(List.of("JFR.stop", "name=" + recording));
    }

    /** Returns the rows of the recordings that are on disk. */
    public static List<List<String>> recordingsOnDisk(Status status) {
        return status.all(Status.Row.RECORDING).stream()
                .filter(row -> Boolean.parseBoolean(row.get(1)))
                .toList();
    }

    /** Whether a recording is on disk, or odbg's own will be again when there is room. */
    public static boolean recordsOnDisk(Status status) {
        return !recordingsOnDisk(status).isEmpty()
                || !status.all(Status.Row.RUN).isEmpty();
    }

    /** Returns a sentence if nothing that the command asks for can be recorded at present. */
    public static Optional<String> pause(Status status) {
        return status.all(Status.Row.PAUSED).stream()
                .map(row -> "the program's recording is paused, and takes nothing until it has a folder with room")
                .findAny();
    }

    /** Returns the folders with the program's chunks, as this process sees them. */
    public List<Path> chunkFolders(Status status) {
        List<Path> folders = new ArrayList<>(status.firstColumn(Status.Row.RUN).stream()
                .map(uri -> Path.of(URI.create(uri)))
                .toList());
        String repository = properties().getProperty(Control.REPOSITORY_PROPERTY);
        if (repository != null && folders.stream().noneMatch(Path.of(repository)::startsWith)) {
            folders.add(Path.of(repository));
        }
        // The program may have a file system of its own, as in a container.
        return folders.stream()
                .map(folder -> Files.exists(folder) ? folder : Path.of("/proc/" + pid() + "/root" + folder))
                .toList();
    }

    /** A filter that was parsed strictly has no space, quote or comma left that could end its option. */
    private void start(String name, Filter filter, Duration duration, boolean endsWithUs, Map<String, String> more)
            throws IOException, InterruptedException {
        Map<String, String> settings = new TreeMap<>(more);
        settings.put(EventNames.FILTER + RecordingSettings.ENABLED, "true");
        settings.put(EventNames.DATA_LOSS + RecordingSettings.ENABLED, "true");
        settings.put(RecordingSettings.SPEC, asOption(filter));
        settings.put(Control.EXPIRES, Long.toString(duration.toMillis()));
        if (endsWithUs) {
            settings.put(Control.OWNER, Long.toString(ProcessHandle.current().pid()));
        }
        List<String> command = new ArrayList<>(List.of("JFR.start", "name=" + name, "settings=none", "disk=false"));
        settings.forEach((key, value) -> command.add("+" + key + "=" + value));
        if (String.join(" ", command).getBytes(UTF_8).length > LONGEST_COMMAND) {
            throw new Failure("the filter is too long for a diagnostic command, which takes about 750 bytes of it");
        }
        String answer = jcmd(command);
        // jcmd exits with 0 whether or not the command worked.
        if (!answer.contains("Started recording")) {
            throw new Failure("process " + pid() + " did not start a recording: " + answer.strip());
        }
    }

    private static String asOption(Filter filter) {
        return filter.toString().replace(',', ';');
    }

    private String jcmd(List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                "-J-XX:TieredStopAtLevel=1",
                Long.toString(pid())));
        command.addAll(arguments);
        Process jcmd = new ProcessBuilder(command).redirectErrorStream(true).start();
        if (!jcmd.waitFor(1, TimeUnit.MINUTES)) {
            jcmd.destroyForcibly();
            throw new Failure("process " + pid() + " did not answer within a minute");
        }
        return new String(jcmd.getInputStream().readAllBytes(), UTF_8);
    }

    private Properties properties() {
        return Attach.properties(pid());
    }

    private static String newName(String purpose) {
        return "odbg-" + purpose + "-"
                + Integer.toHexString(ThreadLocalRandom.current().nextInt() | 1 << 31);
    }

    /** A class of its own, so that the outer one loads without the {@code jdk.attach} module. */
    private static final class Attach {
        private Attach() {}

        static boolean isListed(long pid) {
            return VirtualMachine.list().stream().anyMatch(jvm -> jvm.id().equals(Long.toString(pid)));
        }

        static Properties properties(long pid) {
            try {
                VirtualMachine jvm = VirtualMachine.attach(Long.toString(pid));
                try {
                    return jvm.getSystemProperties();
                } finally {
                    jvm.detach();
                }
            } catch (AttachNotSupportedException | IOException e) {
                throw new Failure("cannot attach to process " + pid + ": " + e.getMessage());
            }
        }
    }
}
