package dev.odbg.events.filter;

import java.util.Locale;
import java.util.Set;

/** The loggers whose debug output is the traffic itself, credentials included. Only its exact name selects one. */
public final class SecretLoggers {
    /** In lower case. */
    public static final Set<String> NAMES = Set.of(
            "org.apache.hc.client5.http.wire",
            "org.apache.hc.client5.http.headers",
            "org.apache.hc.client5.http2.frame",
            "org.apache.hc.client5.http2.frame.payload",
            "org.apache.hc.core5.http.wire",
            "org.apache.hc.core5.http.headers",
            "org.apache.hc.core5.http2.frame",
            "org.apache.hc.core5.http2.frame.payload",
            "org.apache.http.wire",
            "org.apache.http.headers",
            "httpclient.wire.header",
            "httpclient.wire.content",
            "io.netty.handler.logging.logginghandler",
            "reactor.netty.http.client.httpclient",
            "reactor.netty.http.server.httpserver",
            "org.apache.coyote.http11.http11inputbuffer",
            "jdk.httpclient.httpclient",
            "sun.net.www.protocol.http.httpurlconnection",
            "org.hibernate.orm.jdbc.bind",
            "org.hibernate.type.descriptor.sql.basicbinder");

    private SecretLoggers() {}

    static boolean contains(String component) {
        return component.indexOf('.') > 0 && NAMES.contains(component.toLowerCase(Locale.ROOT));
    }
}
