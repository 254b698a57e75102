package dev.odbg.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every vector in a JVM of its own, with exactly its variables. */
@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class LiveConformanceTest {
    @TempDir
    Path folder;

    static List<ConformanceCase> vectors() {
        return ConformanceCase.all();
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void printsLive(ConformanceCase vector) throws Exception {
        Child.Result result = vector.runInChild(Launch.in(folder), folder);
        assertThat(result.stderrWithoutWarnings()).isEqualTo(vector.stderr());
        assertThat(result.stdout()).isEqualTo(vector.json().text("stdout"));
        assertThat(!result.warnings().isEmpty()).isEqualTo(vector.warns());
    }
}
