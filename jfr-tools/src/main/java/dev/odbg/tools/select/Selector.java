package dev.odbg.tools.select;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.text.Form;
import dev.odbg.events.text.LinePrefix;
import dev.odbg.tools.read.Message;
import dev.odbg.tools.read.Origin;
import dev.odbg.tools.terminal.Failure;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies a query to the messages of one chunk. */
public final class Selector {
    private final Query query;
    private final Origin origin;
    private final Map<String, LinePrefix> debugPrefixes = new HashMap<>();
    private final IdentityHashMap<@Nullable Object, Boolean> threadVerdicts = new IdentityHashMap<>();
    private final @Nullable Matcher grep;
    private final boolean grepIsAnchored;

    public Selector(Query query, Origin origin) {
        this.query = query;
        this.origin = origin;
        this.grep = query.grep() == null ? null : query.grep().matcher("");
        this.grepIsAnchored = query.grep() != null && query.grep().pattern().contains("^");
    }

    /** Returns how the message shows, or null if it does not. */
    public @Nullable Line select(Message message) {
        if (message.time() < query.since() || message.time() > query.until() || !isOfThreadAndScope(message)) {
            return null;
        }
        int realLevel = Message.AS_RECORDED;
        boolean asDebug = message.field().asDebug();
        if (query.again() != null) {
            Selection.Shown shown =
                    query.again().show(message.component(), message.type(), message.level(), message.form());
            if (shown == null) {
                return null;
            }
            realLevel = shown.realLevel();
            asDebug = shown.asDebug();
        }
        LinePrefix prefix = prefix(message, asDebug);
        String text = message.text(realLevel);
        boolean matches = matches(prefix, text);
        return prefix.prints(text) && (matches || query.hasContext()) ? new Line(message, prefix, text, matches) : null;
    }

    private boolean isOfThreadAndScope(Message message) {
        if (query.scope() != null && !query.scope().equals(message.scope())) {
            return false;
        }
        Pattern threads = query.threads();
        return threads == null
                || threadVerdicts.computeIfAbsent(
                        message.thread(),
                        thread -> Stream.of(message.threadName(), "" + message.threadId(), "#" + message.threadId())
                                .anyMatch(threads.asMatchPredicate()));
    }

    private LinePrefix prefix(Message message, boolean asDebug) {
        String component = message.component();
        String own = message.field().prefix();
        if (own == null && (asDebug || message.form().kind() == Form.Kind.DEBUG)) {
            LinePrefix known = debugPrefixes.get(component);
            return known != null
                    ? known
                    : debugPrefixes.computeIfAbsent(
                            component, name -> Form.DEBUG.prefix(name, origin.prefix(name), true));
        }
        return message.form().prefix(component, own == null ? component : own, asDebug);
    }

    /** Searches the classic lines, as grep on a log would. A {@code ^} also matches where the text starts. */
    private boolean matches(LinePrefix prefix, String text) {
        try {
            return grep == null
                    || grep.reset(prefix.lines(text)).find()
                    || (grepIsAnchored && grep.reset(text).find());
        } catch (StackOverflowError e) {
            throw new Failure("the --grep pattern needs too much stack for a message of " + text.length()
                    + " characters; replace a repeated group such as (a|b)* with [ab]*");
        }
    }
}
