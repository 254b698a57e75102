package dev.odbg.spring;

import jakarta.servlet.DispatcherType;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.boot.web.servlet.ServletListenerRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;

/** Makes each servlet request a scope, which Spring's executors carry to their threads. */
@AutoConfiguration
public final class OdbgAutoConfiguration {
    OdbgAutoConfiguration() {}

    @Bean
    static BeanPostProcessor odbgExecutorScopes() {
        return new ExecutorScopes();
    }

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
    static final class Servlets {
        @Bean
        FilterRegistrationBean<RequestFilter> odbgRequestFilter(BeanFactory beans) {
            FilterRegistrationBean<RequestFilter> filter =
                    new FilterRegistrationBean<>(new RequestFilter(new RequestIds(beans)));
            // Just inside Spring's observation filter, which starts the trace.
            filter.setOrder(Ordered.HIGHEST_PRECEDENCE + 2);
            filter.setDispatcherTypes(DispatcherType.REQUEST, DispatcherType.ASYNC, DispatcherType.ERROR);
            return filter;
        }

        @Bean
        ServletListenerRegistrationBean<RequestEnd> odbgRequestEnd() {
            return new ServletListenerRegistrationBean<>(new RequestEnd());
        }
    }
}
