package dev.odbg.conformance;

import dev.odbg.DebugComponent;
import dev.odbg.DebugStream;
import dev.odbg.Odbg;
import dev.odbg.Statement;
import dev.odbg.testing.Child;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One conformance vector. As a program, it makes the calls of the vector in the file that it is given. */
public record ConformanceCase(String line, JsonValue json) {
    public static List<ConformanceCase> all() {
        try (InputStream in = ConformanceCase.class.getResourceAsStream("/conformance/vectors.jsonl")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> new ConformanceCase(line, JsonValue.parse(line)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] arguments) throws IOException {
        String line = Files.readString(Path.of(arguments[0]));
        new ConformanceCase(line, JsonValue.parse(line)).makeCalls();
    }

    public Child.Result runInChild(Launch launch, Path folder) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("vector.json"), line);
        return launch.env(environment())
                .run(ConformanceCase.class, file.toString())
                .expect(aborts() ? 134 : 0);
    }

    public Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        json.get("env").fields().forEach((name, value) -> variables.put(name, value.toString()));
        return variables;
    }

    public String filter() {
        return first("ODBG_FILTER", "LIBOMPTARGET_DEBUG", "LIBOFFLOAD_DEBUG");
    }

    public String mask() {
        return first("LIBOMPTARGET_INFO");
    }

    public boolean warns() {
        return json.flag("warns");
    }

    public boolean aborts() {
        return json.text("outcome").equals("abort");
    }

    public String stderr() {
        return json.text("stderr");
    }

    public boolean uses(String... words) {
        return Stream.of(words).anyMatch(word -> line.contains('"' + word + '"'));
    }

    public void makeCalls() {
        DebugComponent component = Odbg.component(json.text("component"), json.text("prefix"));
        for (JsonValue call : json.list("calls")) {
            switch (call.text("op")) {
                case "odbg", "odbgOs" -> debug(component, call).write(out -> addParts(out, call));
                case "odbgIf" ->
                    debug(component, call).run(level -> System.out.println(call.text("label") + "=" + level));
                case "dp" -> component.channel().at(1).logf("%s", call.text("text"));
                case "message" -> component.message().log(call.text("text"));
                case "failure" -> component.failure().log(call.text("text"));
                case "reportOld" -> component.report().log(call.text("text"));
                case "report" -> component.report().write(out -> addParts(out, call));
                case "info" ->
                    component
                            .info((int) call.number("flags"), (int) call.number("device"))
                            .log(call.text("text"));
                case "dumpInfo" ->
                    component
                            .dumpInfo(call.flag("toStdout"), (int) call.number("flags"), (int) call.number("device"))
                            .log(call.text("text"));
                case "fatal" -> component.fatal((int) call.number("code")).log(call.text("text"));
                case "setInfoFlags" -> Odbg.setInfoFlags((int) call.number("flags"));
                default -> throw new AssertionError(call);
            }
        }
    }

    private String first(String... variables) {
        return Stream.of(variables)
                .map(environment()::get)
                .filter(value -> value != null && !value.isBlank())
                .findFirst()
                .orElse("0");
    }

    private static Statement debug(DebugComponent component, JsonValue call) {
        return component
                .channel(call.has("type") ? call.text("type") : "default")
                .at(call.has("level") ? (int) call.number("level") : 1);
    }

    private static void addParts(DebugStream out, JsonValue call) {
        for (JsonValue part : call.list("parts")) {
            String key = part.fields().keySet().iterator().next();
            switch (key) {
                case "text" -> out.add(part.text(key));
                case "char" -> out.add(part.text(key).charAt(0));
                case "int64" -> out.add(part.number(key));
                case "pointer" ->
                    out.pointer(Long.parseUnsignedLong(part.text(key).substring(2), 16));
                case "ifLevel" -> out.ifLevel((int) part.number(key));
                case "onlyLevel" -> out.onlyLevel((int) part.number(key));
                case "resetLevel" -> out.resetLevel();
                case "realLevel" -> out.add(out.level());
                default -> throw new AssertionError(part);
            }
        }
    }

    @Override
    public String toString() {
        return json.text("id");
    }
}
