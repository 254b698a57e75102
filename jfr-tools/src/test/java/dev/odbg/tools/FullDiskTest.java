package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class FullDiskTest extends WithOwnRecording {
    /** Makes {@code out} a disk that only the child sees, and copies it to {@code saved} at the end. */
    private Launch onDisk(String size, Launch launch) throws Exception {
        Files.createDirectories(out(""));
        assumeTrue(
                Launch.in(folder)
                                .runCommand("sh", "-c", "unshare -rm mount -t tmpfs tmpfs out")
                                .status()
                        == 0,
                "this needs a tmpfs in a mount namespace");
        return launch.under(
                "unshare",
                "-rm",
                "sh",
                "-c",
                "mount -t tmpfs -o size=" + size + " tmpfs out && \"$@\" && cp -r out saved",
                "sh");
    }

    private static Child.Result boost(Child shell) {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root finds a JVM in a user namespace");
        ProcessHandle jvm =
                ProcessHandle.of(shell.pid()).orElseThrow().children().findAny().orElseThrow();
        return Cli.run("boost", jvm.pid(), "4").expect(0);
    }

    private static void fillUntilPaused(Child child) throws IOException {
        Service.tell(child, "fill out/filler");
        Await.until("the pause", () -> child.stderr().contains("nearly full"));
    }

    @Test
    void aFullDiskPausesTheRecordingUntilThereIsRoom() throws Exception {
        try (Child child = onDisk("32m", Service.recording(folder)).start(Service.class)) {
            Service.tell(child, "say before");
            fillUntilPaused(child);
            Service.tell(child, "flood 500000 100");
            Service.tell(child, "free out/filler");
            Await.until("the recording to resume", () -> Service.ask(child, "recording"));
            Service.tell(child, "say after");
            // Now odbg's own messages fill the disk, which is smaller than ODBG_MAX_SIZE.
            Service.tell(child, "flood 600000 100");
            assertThat(child.finish().expect(0).warnings()).hasSize(1);
        }
        assertThat(Cli.print(folder.resolve("saved/app.jfr"), "--grep", "before|after|odbg"))
                .matches("""
                app --> before
                odbg warning: the recording is paused, because the disk is nearly full
                odbg warning: nothing was recorded from .*
                app --> after
                (odbg warning: .*
                )*""");
    }

    @Test
    void aFastWriterThatKeepsTryingDoesNotEndTheJvm() throws Exception {
        assertThat(onDisk("1g", Service.recording(folder))
                        .run(FastWriter.class, "2000")
                        .expect(0)
                        .warnings())
                .hasSize(1);
        assertThat(Cli.print(folder.resolve("saved/app.jfr"), "--grep", "before|after|nothing"))
                .startsWith("app --> before\nodbg warning: nothing was recorded")
                .endsWith("app --> after\n");
    }

    @Test
    void aBigCopyOnARoomyDiskDoesNotPauseTheRecording() throws Exception {
        assertThat(onDisk("4g", Service.recording(folder))
                        .run(FastWriter.class, "500")
                        .expect(0)
                        .stderr())
                .isEmpty();
    }

    @Test
    void aBoostDoesNotWriteToTheDiskThatPausedTheRecording() throws Exception {
        try (Child child = onDisk("32m", Service.recording(folder).options("-Djava.io.tmpdir=out"))
                .start(Service.class)) {
            fillUntilPaused(child);
            assertThat(boost(child).stderr()).contains("paused");
            Service.tell(child, "flood 500000 100");
            child.finish().expect(0);
        }
    }

    @Test
    void aTemporaryRecordingPausesTooAndLeavesNothingAtExit() throws Exception {
        try (Child child =
                onDisk("32m", Launch.in(folder).options("-Djava.io.tmpdir=out")).start(Service.class)) {
            Service.tell(child, "say off");
            assertThat(boost(child).stdout()).contains("temporary recording");
            Service.tell(child, "say kept");
            fillUntilPaused(child);
            Service.tell(child, "flood 500000 100");
            child.finish().expect(0);
        }
        assertThat(folder.resolve("saved").toFile().list()).containsExactly("filler");
    }
}
