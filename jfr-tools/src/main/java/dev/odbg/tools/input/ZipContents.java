package dev.odbg.tools.input;

import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The files in a zip file, of which Mission Control reads only the first. */
final class ZipContents {
    private static final int END = 0x0605_4b50;
    private static final int END_LENGTH = 22;
    private static final int ZIP64_LOCATOR = 0x0706_4b50;
    private static final int ZIP64_LOCATOR_LENGTH = 20;
    private static final int LONGEST_COMMENT = 0xffff;

    private final List<Source> recordings = new ArrayList<>();
    private @Nullable Source firstOther;
    private int others;

    private ZipContents() {}

    /** Returns the recordings, or else the first file, which may be a log. {@code spool} copies an entry to a file. */
    static List<Source> of(Source zip, BiFunction<String, InputStream, Source> spool, Findings findings)
            throws IOException {
        if (!isWhole(zip)) {
            findings.damage(zip.name() + ": the zip file is cut short, or other data follows it and is left out");
        }
        ZipContents contents = new ZipContents();
        try (ZipInputStream entries = (ZipInputStream) Packing.open(zip)) {
            // JMC has opened the first entry, and keeps its name to itself.
            contents.add(spool.apply(zip.name(), entries), false);
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                // There macOS keeps the attributes of each file, under a like name.
                if (!entry.getName().startsWith("__MACOSX/")) {
                    Source file = spool.apply(zip.name() + "!" + entry.getName(), entries);
                    contents.add(file, Source.isNamedRecording(entry.getName()));
                }
            }
        } catch (IOException e) {
            findings.damage(zip.name() + ": the rest of the zip file is unreadable: " + Failure.reason(e));
        } catch (IllegalArgumentException e) {
            findings.damage(zip.name() + ": a name in the zip file is not in UTF-8; unpack it first");
        }
        return contents.chosen(zip.name(), findings);
    }

    private void add(Source file, boolean namedRecording) throws IOException {
        if (namedRecording || ChunkScanner.findsAny(file)) {
            recordings.add(file);
        } else if (file.channel().size() > 0 && others++ == 0) {
            firstOther = file;
        } else {
            file.channel().close();
        }
    }

    private List<Source> chosen(String zip, Findings findings) {
        List<Source> chosen = recordings.isEmpty() && firstOther != null ? List.of(firstOther) : recordings;
        int leftOut = recordings.size() + others - chosen.size();
        if (chosen.isEmpty()) {
            findings.damage(zip + ": the zip file has nothing to read");
        } else if (leftOut > 0) {
            findings.note(zip + ": files that are no recording, and are left out: " + leftOut);
        }
        return chosen;
    }

    /** Whether the file ends with its own directory. A stream of its entries stops without a word at anything else. */
    private static boolean isWhole(Source zip) throws IOException {
        int most = ZIP64_LOCATOR_LENGTH + END_LENGTH + LONGEST_COMMENT;
        long from = Math.max(0, zip.channel().size() - most);
        ByteBuffer tail = zip.read(ByteBuffer.allocate(most), from).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = tail.limit() - END_LENGTH; at >= ZIP64_LOCATOR_LENGTH; at--) {
            if (tail.getInt(at) == END) {
                long directorySize = Integer.toUnsignedLong(tail.getInt(at + 12));
                long directoryStart = Integer.toUnsignedLong(tail.getInt(at + 16));
                int commentEnd = at + END_LENGTH + tail.getChar(at + 20);
                // Tools that write in blocks fill the last with zeros.
                return IntStream.range(commentEnd, tail.limit()).allMatch(after -> tail.get(after) == 0)
                        && (directoryStart + directorySize == from + at
                                || tail.getInt(at - ZIP64_LOCATOR_LENGTH) == ZIP64_LOCATOR);
            }
        }
        return false;
    }
}
