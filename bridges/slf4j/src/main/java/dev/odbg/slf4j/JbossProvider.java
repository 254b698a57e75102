package dev.odbg.slf4j;

import java.lang.reflect.Constructor;
import java.util.Map;
import org.jboss.logging.Logger;
import org.jboss.logging.LoggerProvider;

/**
 * Sends JBoss Logging, as in Hibernate, to SLF4J, which on its own it chooses only beside Logback. Its provider for SLF4J
 * does the work, but in older versions is hidden from the service loader.
 */
public final class JbossProvider implements LoggerProvider {
    private final LoggerProvider slf4j;

    /** For JBoss Logging's service loader, which goes on without this provider if it throws. */
    public JbossProvider() throws ReflectiveOperationException {
        Constructor<? extends LoggerProvider> constructor = Class.forName(
                        "org.jboss.logging.Slf4jLoggerProvider", true, LoggerProvider.class.getClassLoader())
                .asSubclass(LoggerProvider.class)
                .getDeclaredConstructor();
        constructor.setAccessible(true);
        slf4j = constructor.newInstance();
    }

    @Override
    public Logger getLogger(String name) {
        return slf4j.getLogger(name);
    }

    @Override
    public void clearMdc() {
        slf4j.clearMdc();
    }

    @Override
    public Object putMdc(String key, Object value) {
        return slf4j.putMdc(key, value);
    }

    @Override
    public Object getMdc(String key) {
        return slf4j.getMdc(key);
    }

    @Override
    public void removeMdc(String key) {
        slf4j.removeMdc(key);
    }

    @Override
    public Map<String, Object> getMdcMap() {
        return slf4j.getMdcMap();
    }

    @Override
    public void clearNdc() {
        slf4j.clearNdc();
    }

    @Override
    public String getNdc() {
        return slf4j.getNdc();
    }

    @Override
    public int getNdcDepth() {
        return slf4j.getNdcDepth();
    }

    @Override
    public String popNdc() {
        return slf4j.popNdc();
    }

    @Override
    public String peekNdc() {
        return slf4j.peekNdc();
    }

    @Override
    public void pushNdc(String message) {
        slf4j.pushNdc(message);
    }

    @Override
    public void setNdcMaxDepth(int depth) {
        slf4j.setNdcMaxDepth(depth);
    }
}
