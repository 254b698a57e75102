package dev.odbg.tools.page;

import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.report.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Makes the page, within its size whatever the recording's. */
public final class Page {
    private static final int MOST_EXPLAINED = 1_000;

    /** Of compressed data. As base64 and with the script, that stays under 20 MB. */
    private static final int MOST_BYTES = 14_700_000;

    /** The findings leave at least the rest to the messages. */
    private static final int MOST_BYTES_OF_FINDINGS = MOST_BYTES / 3;

    private Page() {}

    /** {@code files} are named as the user did. */
    public static byte[] make(QueryRunner runner, List<String> files, List<Chunk> chunks)
            throws IOException, InterruptedException {
        // By then the rows can be collected, which leaves room for the document.
        return Html.document(blocks(runner, files, chunks));
    }

    private static List<Block> blocks(QueryRunner runner, List<String> files, List<Chunk> chunks)
            throws IOException, InterruptedException {
        Collector messages = new Collector(runner, chunks);
        Report.Result report = new Report(runner, files).make(chunks, MOST_EXPLAINED, messages);
        messages.fillUp();

        Block findings;
        int mostRows = MOST_EXPLAINED;
        do {
            findings = new FindingsData(report, messages.services(), mostRows).block(MOST_BYTES_OF_FINDINGS);
            mostRows /= 2;
        } while (!findings.isWhole());

        // How well text compresses shows only when it is done, so a try that is too large is repeated with less.
        KeptRows kept = messages.kept();
        long room = MOST_BYTES - findings.size();
        while (true) {
            List<Block> blocks = new ArrayList<>(new MessageData(kept.inTimeOrder(), messages).blocks(room));
            long size = blocks.stream().mapToLong(Block::size).sum();
            if (size <= room) {
                blocks.add(findings);
                return blocks;
            }
            kept.shrink(0.97 * room / size);
        }
    }
}
