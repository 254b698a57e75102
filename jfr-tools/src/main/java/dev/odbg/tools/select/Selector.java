package dev.odbg.tools.select;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.Message;
import org.jspecify.annotations.Nullable;

/** Applies a query to the messages of one chunk. */
public final class Selector {
    private final Query query;
    private final Prefixes prefixes;
    private final @Nullable ThreadFilter threads;
    private final @Nullable BoundedSearch grep;
    private final boolean grepIsAnchored;

    public Selector(Query query, ChunkContext context) {
        this.query = query;
        this.prefixes = new Prefixes(context::prefix);
        this.threads = query.threads() == null ? null : new ThreadFilter(query.threads(), context.threadNames());
        this.grep = query.grep() == null ? null : new BoundedSearch(query.grep());
        this.grepIsAnchored = query.grep() != null && query.grep().pattern().contains("^");
    }

    /** Returns how the message shows, or null if it does not. */
    public @Nullable Line select(Message message) {
        Selection.Shown shown = decide(message);
        Line line = shown == null ? null : line(message, shown);
        return line != null && line.prefix().prints(line.text()) && (line.matches() || query.hasContext())
                ? line
                : null;
    }

    /** Whether the message is selected. This makes its text only where that decides. */
    public boolean accepts(Message message) {
        boolean mayBeEmpty = query.refilter() != null && message.field().gates() != null;
        return (grep == null && !mayBeEmpty) ? decide(message) != null : select(message) != null;
    }

    /** Whether a scope is selected: by its time, ids and thread, and by its id or label in place of a text. */
    public boolean accepts(EndedScope scope) {
        String text = scope.path() + (scope.label() == null ? "" : " " + scope.label());
        return scope.end() >= query.since()
                && scope.start() <= query.until()
                && (query.scope() == null || ScopePath.has(scope.path(), query.scope()))
                && (threads == null
                        || threads.matches(
                                scope.closedBy().id(), scope.closedBy().name()))
                && (grep == null || grep.finds(text, text.length()));
    }

    /** Returns how a message that is selected shows. */
    public Line show(Message message) {
        return line(message, requireNonNull(decide(message)));
    }

    private Selection.@Nullable Shown decide(Message message) {
        if (message.time() < query.since() || message.time() > query.until() || !isOfThreadAndScope(message)) {
            return null;
        }
        return query.refilter() == null
                ? new Selection.Shown(Body.AS_RECORDED, message.field().asDebug())
                : query.refilter().show(message.component(), message.type(), message.level(), message.form());
    }

    private Line line(Message message, Selection.Shown shown) {
        LinePrefix prefix = prefixes.of(message, shown.asDebug());
        String text = message.text(shown.realLevel());
        return new Line(message, prefix, text, matches(prefix, text));
    }

    private boolean isOfThreadAndScope(Message message) {
        return (query.scope() == null || ScopePath.has(message.scope(), query.scope()))
                && (threads == null || threads.matches(message));
    }

    /** Searches the classic lines, as grep on a log would. A {@code ^} also matches where the text starts. */
    private boolean matches(LinePrefix prefix, String text) {
        if (grep == null) {
            return true;
        }
        String lines = prefix.lines(text);
        return grep.finds(lines, Math.max(0, lines.length() - 1))
                || (grepIsAnchored && grep.finds(text, text.length()));
    }
}
