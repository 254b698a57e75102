package dev.odbg.events.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files {@code app.jfr}, {@code app.1.jfr} and so on, up to the first number that is free. What lies beyond that,
 * such as a copy called {@code app.2027.jfr}, is left alone.
 */
final class SavedRuns {
    /** The names up to this number are always odbg's. Someone else's file moves along in them, and stays put after. */
    private static final int RESERVED_NUMBERS = 5;

    private final Path file;
    private final String stem;
    private final String extension;

    SavedRuns(Path file) {
        String name = file.getFileName().toString();
        int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
        this.file = file;
        stem = name.substring(0, dot);
        extension = name.substring(dot);
    }

    boolean lastCrashed() {
        Ending last = Ending.markedIn(numbered(file.toFile().length() > 0 ? 0 : 1));
        return last == Ending.CRASH || last == Ending.REPEAT;
    }

    /** Deletes the runs that are past their allowance, and numbers the others from 1, {@code app.jfr} first. */
    void makeWay(long maxSize) throws IOException {
        List<Integer> names = new ArrayList<>();
        List<Integer> moving = new ArrayList<>();
        List<EarlierRun> runs = new ArrayList<>();
        int number = file.toFile().length() > 0 ? 0 : 1;
        for (BasicFileAttributes found = attributes(number); found != null; found = attributes(++number)) {
            Ending ending = found.isRegularFile() ? endingOf(number) : null;
            if (ending != null) {
                runs.add(new EarlierRun(numbered(number), found.size(), ending));
            }
            if (ending != null || number <= RESERVED_NUMBERS) {
                moving.add(number);
                names.add(number);
            }
        }
        names.remove(Integer.valueOf(0));
        names.add(number);
        Set<Path> deleted = new HashSet<>();
        for (EarlierRun run : EarlierRun.pastTheirAllowance(runs, maxSize)) {
            if (run.path().toFile().delete()) {
                deleted.add(run.path());
            }
        }
        moving.removeIf(each -> deleted.contains(numbered(each)));
        rename(moving, names);
    }

    /** In such an order that each name is free by then. */
    private void rename(List<Integer> from, List<Integer> to) throws IOException {
        for (int i = 0; i < from.size(); i++) {
            if (to.get(i) < from.get(i)) {
                Files.move(numbered(from.get(i)), numbered(to.get(i)), StandardCopyOption.ATOMIC_MOVE);
            }
        }
        for (int i = from.size() - 1; i >= 0; i--) {
            if (to.get(i) > from.get(i)) {
                Files.move(numbered(from.get(i)), numbered(to.get(i)), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    private @Nullable Ending endingOf(int number) {
        Ending marked = Ending.markedIn(numbered(number));
        return marked == null && number <= RESERVED_NUMBERS ? Ending.adopt(numbered(number)) : marked;
    }

    private @Nullable BasicFileAttributes attributes(int number) throws IOException {
        try {
            return Files.readAttributes(numbered(number), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    Path numbered(int number) {
        return number == 0 ? file : file.resolveSibling(stem + "." + number + extension);
    }
}
