package dev.odbg.slf4j;

import static java.util.Objects.requireNonNull;

import dev.odbg.bridges.Bridge;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** The provider that SLF4J finds. */
public final class OdbgProvider implements SLF4JServiceProvider {
    private final Map<String, Logger> loggers = new ConcurrentHashMap<>();
    private final IMarkerFactory markers = new BasicMarkerFactory();
    private final ThreadContext mdc = new ThreadContext();
    private final Bridge bridge = new Bridge("SLF4J", true);

    /** For SLF4J's service loader. */
    public OdbgProvider() {}

    @Override
    public ILoggerFactory getLoggerFactory() {
        return this::logger;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return markers;
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return mdc;
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0.99";
    }

    /** odbg starts with the first logger instead: its start can log, and SLF4J holds a lock here. */
    @Override
    public void initialize() {
        bridge.readMdcWith(mdc::current);
    }

    /** Not {@code computeIfAbsent}, since making the first logger can ask for more of them. */
    private Logger logger(String name) {
        Logger known = loggers.get(name);
        if (known == null) {
            loggers.putIfAbsent(name, new OdbgLogger(name, bridge));
        }
        return known != null ? known : requireNonNull(loggers.get(name));
    }
}
