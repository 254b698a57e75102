package dev.odbg.events.filter;

import java.util.Locale;
import java.util.Set;

/** The loggers whose debug output is raw traffic or entities, which no pattern can clean. Only its exact name selects one. */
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
            "org.apache.hc.client5.http.protocol.requestaddcookies",
            "org.apache.hc.client5.http.protocol.responseprocesscookies",
            "org.apache.http.client.protocol.requestaddcookies",
            "org.apache.http.client.protocol.responseprocesscookies",
            "org.apache.http.wire",
            "org.apache.http.headers",
            "httpclient.wire.header",
            "httpclient.wire.content",
            "io.netty.handler.logging.logginghandler",
            "io.netty.handler.codec.http2.http2framelogger",
            "io.grpc.netty.nettyclienthandler",
            "io.grpc.netty.nettyserverhandler",
            "reactor.netty.http.client.httpclient",
            "reactor.netty.http.server.httpserver",
            "org.apache.coyote.http11.http11inputbuffer",
            "org.apache.tomcat.util.http.rfc6265cookieprocessor",
            "org.eclipse.jetty.http.httpparser",
            "org.springframework.web.method.handlermethod",
            "jdk.httpclient.httpclient",
            "sun.net.www.protocol.http.httpurlconnection",
            "org.hibernate.internal.util.entityprinter",
            "org.hibernate.orm.jdbc.extract",
            "org.hibernate.resource.jdbc.internal.resourceregistrystandardimpl",
            "org.hibernate.type.descriptor.sql.basicextractor",
            "org.hibernate.orm.jdbc.bind",
            "org.hibernate.type.descriptor.sql.basicbinder");

    private SecretLoggers() {}

    /** Also a shaded copy, whose name has more packages in front. */
    static boolean contains(String component) {
        String name = component.toLowerCase(Locale.ROOT);
        for (int start = 0, dot = name.indexOf('.'); dot >= 0; start = dot + 1, dot = name.indexOf('.', start)) {
            if (NAMES.contains(name.substring(start))) {
                return true;
            }
        }
        return false;
    }
}
