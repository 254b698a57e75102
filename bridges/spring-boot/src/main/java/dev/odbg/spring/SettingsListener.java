package dev.odbg.spring;

import dev.odbg.bridge.BridgedLogger;
import dev.odbg.bridge.FrameworkSettings;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.context.event.ApplicationStartingEvent;
import org.springframework.boot.context.event.SpringApplicationEvent;
import org.springframework.boot.context.logging.LoggingApplicationListener;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationListener;
import org.springframework.core.Ordered;
import org.springframework.core.env.Environment;

/** Runs just before Boot sets up its logging, and gives odbg the {@code odbg.*} properties. */
final class SettingsListener implements ApplicationListener<SpringApplicationEvent>, Ordered {
    @Override
    public int getOrder() {
        return LoggingApplicationListener.DEFAULT_ORDER - 1;
    }

    @Override
    public void onApplicationEvent(SpringApplicationEvent event) {
        if (event instanceof ApplicationStartingEvent) {
            LoggingBridges.beforeBootConfigures();
        } else if (event instanceof ApplicationEnvironmentPreparedEvent prepared) {
            FrameworkSettings.read(name -> value(prepared.getEnvironment(), name));
        }
    }

    private static @Nullable String value(Environment environment, String name) {
        try {
            String[] items = Binder.get(environment)
                    .bind(name, Bindable.of(String[].class))
                    .orElse(null);
            if (items == null) {
                return null;
            }
            String text = environment.resolveRequiredPlaceholders(String.join(",", items));
            // YAML reads a bare "off" as false.
            return text.equals("false") && (name.equals("odbg.slow") || name.equals("odbg.rate")) ? "off" : text;
        } catch (RuntimeException e) {
            BridgedLogger.warn(name + " is left out: " + e.getMessage());
            return null;
        }
    }
}
