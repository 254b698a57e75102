package dev.odbg.spring;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Runs each dispatch of a request in the request's scope. */
final class RequestFilter implements Filter {
    private final RequestIds ids;

    RequestFilter(RequestIds ids) {
        this.ids = ids;
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (!(request instanceof HttpServletRequest http) || !(response instanceof HttpServletResponse answer)) {
            chain.doFilter(request, response);
            return;
        }
        ScopedRequest scoped = request.getDispatcherType() == DispatcherType.REQUEST ? null : ScopedRequest.of(request);
        if (scoped == null) {
            LoggingBridges.restore();
            scoped = ScopedRequest.open(ids.of(http), http, answer);
        } else {
            scoped.beforeLaterDispatch();
        }
        boolean threw = true;
        try {
            chain.doFilter(request, response);
            threw = false;
        } finally {
            scoped.afterDispatch(http, threw);
        }
    }
}
