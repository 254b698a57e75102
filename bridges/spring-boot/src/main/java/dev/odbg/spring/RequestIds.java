package dev.odbg.spring;

import io.micrometer.tracing.Span;
import io.micrometer.tracing.Tracer;
import jakarta.servlet.http.HttpServletRequest;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;

/** Names a request by Micrometer's trace id, else by that of its {@code traceparent} header, else by a new one. */
final class RequestIds {
    /** By W3C Trace Context: no id is all zeros, and only versions after 00 may have more fields. */
    private static final Pattern TRACEPARENT = Pattern.compile(
            "(?!ff|00.{54})[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}(?:-.*)?");

    private final BeanFactory beans;

    /** Looked up at the first request, since filters are made before most other beans. */
    private volatile @Nullable Supplier<@Nullable String> traced;

    RequestIds(BeanFactory beans) {
        this.beans = beans;
    }

    String of(HttpServletRequest request) {
        Supplier<@Nullable String> tracer = traced;
        if (tracer == null) {
            tracer = LoggingBridges.isPresent("io.micrometer.tracing.Tracer") ? Micrometer.traceIds(beans) : () -> null;
            traced = tracer;
        }
        String id = tracer.get();
        return id == null || id.isEmpty() ? fromHeader(request.getHeader("traceparent")) : id;
    }

    static String fromHeader(@Nullable String traceparent) {
        Matcher header = traceparent == null ? null : TRACEPARENT.matcher(traceparent);
        if (header != null && header.matches()) {
            return header.group(1);
        }
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return HexFormat.of().toHexDigits(random.nextLong()) + HexFormat.of().toHexDigits(random.nextLong());
    }

    /** Apart, so that the outer class loads without Micrometer Tracing. */
    private static final class Micrometer {
        static Supplier<@Nullable String> traceIds(BeanFactory beans) {
            Tracer tracer = beans.getBeanProvider(Tracer.class).getIfUnique();
            return () -> {
                Span span = tracer == null ? null : tracer.currentSpan();
                return span == null ? null : span.context().traceId();
            };
        }
    }
}
