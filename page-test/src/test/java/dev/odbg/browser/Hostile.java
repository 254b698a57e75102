package dev.odbg.browser;

import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.offload.Offload;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Puts markup and control characters into every field that a program can fill. */
final class Hostile {
    static final String MARKUP = "</script><!--<img/src=x/onerror=alert(1)>&amp;${data}\"'";
    private static final String CONTROLS = "\0\033[31m\r" + (char) 0x202e + (char) 0x2028 + (char) 0xd800;
    private static final String CONTROLS_SHOWN = "\\x00\\x1b[31m\\r\\u202e\\u2028" + (char) 0xfffd;

    private Hostile() {}

    /** Returns how the page must show a field. */
    static String shown(String field) {
        return field + MARKUP + CONTROLS_SHOWN;
    }

    private static String text(String field) {
        return field + MARKUP + CONTROLS;
    }

    public static void main(String[] arguments) throws InterruptedException {
        Thread.currentThread().setName(text("thread"));
        DebugComponent component = Odbg.component(text("component"));
        try (Scope scope = Odbg.scope(text("scope"))) {
            scope.label(text("label"));
            component.channel(text("type")).log(text("template") + " {}", text("argument"));
            component.channel().span(text("span")).close();
            Offload offload = Offload.of(component);
            for (int i = 0; i < 3; i++) {
                offload.mapEntryCreated(0, 16, 16, 32, 32, 8, 1, 0, text("variable"));
                offload.copyToDevice(0, 16, 32, 8, text("variable"));
                offload.mapEntryRemoved(0, 16, 32, 8, text("variable"));
            }
            MDC.put(text("key"), text("value"));
            MDC.put("__proto__", "an ordinary key");
            LoggerFactory.getLogger(text("logger"))
                    .atError()
                    .addKeyValue(text("name"), text("pair"))
                    .setCause(new IllegalStateException(text("exception")))
                    .log(text("error"));
            scope.fail();
        }
    }
}
