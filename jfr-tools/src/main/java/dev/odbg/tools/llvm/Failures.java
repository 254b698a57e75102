package dev.odbg.tools.llvm;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the errors that do not say {@code error:}: those of GPU drivers, and the runtime's under a debug filter. */
final class Failures {
    private static final List<Map.Entry<String, String>> COMPONENTS_BY_PHRASE = List.of(
            Map.entry("Memory access fault by GPU", "AMDGPU"),
            Map.entry("HW Exception by GPU", "AMDGPU"),
            Map.entry("[GPU Memory Error]", "AMDGPU"),
            Map.entry("Memory Fault Error", "AMDGPU"),
            Map.entry("HSA_STATUS_ERROR", "AMDGPU"),
            Map.entry("CUDA_EXCEPTION_", "CUDA"),
            Map.entry("NVRM: Xid", "CUDA"),
            Map.entry("] Assertion `", "CUDA"),
            Map.entry("OMP: Error #", "libomp"));

    /**
     * The sentences of LLVM's {@code REPORT} statements, by their first word. A healthy run also says "Failed to load"
     * and "Unable to load" of each plugin that it lacks, so a word such as "failed" proves nothing.
     */
    private static final Map<String, Pattern> REPORTS = Map.ofEntries(
            report("Call", "to .{1,200}? (failed|returned null pointer|with invalid arguments)"),
            report("Copying", ".{1,200}? failed"),
            report("Deallocating", ".{1,200}? failed"),
            report("Executing", ".{1,200}? abort target"),
            report("Data", "(allocation|transfer).{0,200}? failed"),
            report("Failure", "to (?!check )"),
            report(
                    "Failed",
                    "to (process|init globals|init device|initialize device|load (image|binary)|wait|insert|synchronize"
                            + "|(create|destroy|record|sync) event|allocate|deallocate|copy|submit|retrieve|pass|launch)"),
            report("Error", "(when|returned from|in) "),
            report("CUDA", "error is"),
            report("Unrecognized", "CUDA error"),
            report("Unresolved", "CUDA error"),
            report("Unable", "to generate entries table"),
            report("Host", "ptr \\S+ does not have a matching target pointer"),
            report("Not", "allowed to "),
            report("Trying", "to (disassociate|remove a non-existent)"),
            report("Association", "not found"),
            report("omp_target_associate_ptr:", "no association"),
            report("omp_target_disassociate_ptr:", "no association"));

    private Failures() {}

    /** Returns the component whose failure a line without a prefix tells of, or null. */
    static @Nullable String ofDriver(String line) {
        for (Map.Entry<String, String> known : COMPONENTS_BY_PHRASE) {
            if (line.contains(known.getKey())) {
                return known.getValue();
            }
        }
        return null;
    }

    /** Whether a debug line with this text would have been an {@code error:} line without the debug filter. */
    static boolean isReport(String text) {
        int space = text.indexOf(' ');
        Pattern rest = space < 0 ? null : REPORTS.get(text.substring(0, space));
        return rest != null
                && rest.matcher(text).region(space + 1, text.length()).lookingAt();
    }

    private static Map.Entry<String, Pattern> report(String firstWord, String rest) {
        return Map.entry(firstWord, Pattern.compile(rest));
    }
}
