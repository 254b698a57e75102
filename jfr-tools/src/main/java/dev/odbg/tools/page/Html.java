package dev.odbg.tools.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins the markup, styles, script and data into one document, under a policy that allows nothing else. */
final class Html {
    /** The version is also in pom.xml. */
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

    private static final Pattern IMPORT = Pattern.compile("import \\{.*} from '\\./(.+)';");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(\\w+)}");

    private Html() {}

    static byte[] document(List<Block> blocks) throws IOException {
        String style = resource(UPLOT + "dist/uPlot.min.css")
                + resource("theme.css")
                + resource("layout.css")
                + resource("lists.css");
        String library = "/*\n" + resource(UPLOT + "LICENSE") + "\n*/\n" + resource(UPLOT + "dist/uPlot.iife.min.js");
        StringBuilder script = new StringBuilder("\n");
        appendModule("main.js", new HashSet<>(), script);
        String policy = "default-src 'none'; script-src " + hash(library) + " " + hash(script.toString())
                + "; style-src " + hash(style)
                + "; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
        Map<String, String> values =
                Map.of("policy", policy, "style", style, "library", library, "script", script.toString());

        String[] aroundData = resource("page.html").split("\\$\\{data}\n", 2);
        List<byte[]> parts = new ArrayList<>();
        parts.add(fill(aroundData[0], values));
        for (Block block : blocks) {
            parts.add(("<script type=\"application/gzip\" id=\"data-" + block.name() + "\">").getBytes(UTF_8));
            parts.add(block.base64());
            parts.add("</script>\n".getBytes(UTF_8));
        }
        parts.add(fill(aroundData[1], values));
        ByteBuffer document =
                ByteBuffer.allocate(parts.stream().mapToInt(part -> part.length).sum());
        parts.forEach(document::put);
        return document.array();
    }

    /** An inline script cannot import, so each module follows those that it imports, in one scope with them. */
    private static void appendModule(String name, Set<String> appended, StringBuilder script) throws IOException {
        if (!appended.add(name)) {
            return;
        }
        StringBuilder own = new StringBuilder();
        for (String line : resource(name).lines().toList()) {
            Matcher imported = IMPORT.matcher(line);
            if (imported.matches()) {
                appendModule(imported.group(1), appended, script);
            } else {
                own.append(line).append('\n');
            }
        }
        script.append(own).append('\n');
    }

    private static byte[] fill(String markup, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(markup)
                .replaceAll(match -> Matcher.quoteReplacement(requireNonNull(values.get(match.group(1)))))
                .getBytes(UTF_8);
    }

    /** A browser drops carriage returns before it checks a hash. */
    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(Html.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        }
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
