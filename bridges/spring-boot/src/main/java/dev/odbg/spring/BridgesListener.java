package dev.odbg.spring;

import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.context.event.ApplicationPreparedEvent;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.context.event.SpringApplicationEvent;
import org.springframework.boot.context.logging.LoggingApplicationListener;
import org.springframework.context.ApplicationListener;
import org.springframework.core.Ordered;

/** Runs just after each step at which Boot, or an initializer, may have set up the logging anew. */
final class BridgesListener implements ApplicationListener<SpringApplicationEvent>, Ordered {
    @Override
    public int getOrder() {
        return LoggingApplicationListener.DEFAULT_ORDER + 1;
    }

    @Override
    public void onApplicationEvent(SpringApplicationEvent event) {
        if (event instanceof ApplicationEnvironmentPreparedEvent) {
            LoggingBridges.install(false);
        } else if (event instanceof ApplicationPreparedEvent || event instanceof ApplicationStartedEvent) {
            LoggingBridges.install(true);
        }
    }
}
