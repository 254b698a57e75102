package dev.odbg.spring;

import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.bridge.FrameworkScopes;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServletMapping;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scope of one servlet request, through all its dispatches. The container runs those one after another. */
final class ScopedRequest implements AsyncListener {
    private static final String ATTRIBUTE = ScopedRequest.class.getName();
    private static final String ROUTE = "org.springframework.web.servlet.HandlerMapping.bestMatchingPattern";

    /** A client can make up others without end. */
    private static final Set<String> METHODS =
            Set.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "CONNECT");

    private final Scope scope;
    private final HttpServletResponse response;

    /** The scope as the thread of a later dispatch has it. */
    private @Nullable Scope entered;

    private boolean labelled;
    private boolean async;
    private boolean failed;
    private boolean ended;

    private ScopedRequest(Scope scope, HttpServletResponse response) {
        this.scope = scope;
        this.response = response;
    }

    static ScopedRequest open(String id, HttpServletRequest request, HttpServletResponse response) {
        ScopedRequest scoped = new ScopedRequest(Odbg.scope(id), response);
        request.setAttribute(ATTRIBUTE, scoped);
        return scoped;
    }

    static @Nullable ScopedRequest of(ServletRequest request) {
        return request.getAttribute(ATTRIBUTE) instanceof ScopedRequest scoped ? scoped : null;
    }

    void beforeLaterDispatch() {
        exit();
        entered = FrameworkScopes.entrance(scope).get();
    }

    void afterDispatch(HttpServletRequest request, boolean threw) {
        // Only once, since the error page has a route of its own.
        if (!labelled) {
            labelled = true;
            scope.label(labelOf(request));
        }
        if (threw || response.getStatus() >= 500) {
            fail();
        }
        if (request.isAsyncStarted()) {
            if (!async) {
                async = true;
                request.getAsyncContext().addListener(this);
                FrameworkScopes.leave(scope);
            }
            exit();
        } else if (ended || !threw) {
            // After an exception the thread stays in the scope, for the container's error.
            exit();
        }
        if (!RequestEnd.willCome(request)) {
            exit();
            endUnlessAsync();
        }
    }

    void endUnlessAsync() {
        if (!async) {
            end();
        }
    }

    @Override
    public void onComplete(AsyncEvent event) {
        if (response.getStatus() >= 500) {
            fail();
        }
        end();
    }

    @Override
    public void onError(AsyncEvent event) {
        fail();
    }

    /** The status that follows decides. */
    @Override
    public void onTimeout(AsyncEvent event) {}

    @Override
    public void onStartAsync(AsyncEvent event) {
        event.getAsyncContext().addListener(this);
    }

    private void fail() {
        if (!failed) {
            failed = true;
            scope.fail();
        }
    }

    private void end() {
        ended = true;
        exit();
        scope.close();
    }

    private void exit() {
        if (entered != null) {
            entered.close();
            entered = null;
        }
    }

    /** Never the path or the query, which may have secrets, and would make each request a kind of its own. */
    private static String labelOf(HttpServletRequest request) {
        Object route = request.getAttribute(ROUTE);
        if (route == null) {
            HttpServletMapping mapping = request.getHttpServletMapping();
            route = mapping == null ? "" : mapping.getPattern();
        }
        String method = request.getMethod();
        return (method != null && METHODS.contains(method) ? method : "OTHER") + " " + route;
    }
}
