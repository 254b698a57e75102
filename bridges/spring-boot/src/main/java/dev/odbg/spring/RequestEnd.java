package dev.odbg.spring;

import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;

/** Ends a request's scope once the container has logged its exception and shown the error page, outside all filters. */
final class RequestEnd implements ServletRequestListener {
    private static final String ATTRIBUTE = RequestEnd.class.getName();

    /** Not so in MockMvc, which has filters but no listeners. */
    static boolean willCome(ServletRequest request) {
        return request.getAttribute(ATTRIBUTE) != null;
    }

    @Override
    public void requestInitialized(ServletRequestEvent event) {
        event.getServletRequest().setAttribute(ATTRIBUTE, true);
    }

    @Override
    public void requestDestroyed(ServletRequestEvent event) {
        event.getServletRequest().removeAttribute(ATTRIBUTE);
        ScopedRequest scoped = ScopedRequest.of(event.getServletRequest());
        if (scoped != null) {
            scoped.endUnlessAsync();
        }
    }
}
