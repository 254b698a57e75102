package dev.odbg.hold;

import static java.util.Objects.requireNonNull;

import dev.odbg.argument.ArgumentText;
import dev.odbg.argument.Arguments;
import dev.odbg.argument.Texts;
import dev.odbg.argument.Unboxed;
import dev.odbg.destination.Destination;
import dev.odbg.destination.Message;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.scope.Mdc;
import dev.odbg.scope.OpenScope;
import org.jspecify.annotations.Nullable;

/** Keeps a source's messages in the trail of the calling thread's request. */
public final class HoldDestination implements Destination {
    private static final int BYTES_OF_OBJECT = 40;
    private static final int BYTES_OF_MESSAGE = 200;

    /** Where the messages go if they are released. */
    public interface Outlet {
        Destination forMessages();

        /** Returns the way for odbg's own word about them. */
        Destination forNotes();
    }

    final Outlet outlet;

    private final int realLevel;
    private final @Nullable String ifToStringThrows;

    public HoldDestination(Source source, int realLevel, Outlet outlet) {
        this.realLevel = realLevel;
        this.outlet = outlet;
        this.ifToStringThrows = source.component().ifToStringThrows();
    }

    @Override
    public int realLevel() {
        return realLevel;
    }

    /** The main path, which allocates nothing. Each argument is a value or an {@link Unboxed} tag; the unused are null. */
    public void addTemplate(
            String template,
            Context context,
            int count,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits) {
        long now = System.nanoTime();
        Object keptA = ArgumentText.snapshot(a, template, now, ifToStringThrows);
        Object keptB = ArgumentText.snapshot(b, template, now, ifToStringThrows);
        Object keptC = ArgumentText.snapshot(c, template, now, ifToStringThrows);
        Object keptD = ArgumentText.snapshot(d, template, now, ifToStringThrows);
        long bytes = 2L * template.length() + bytes(keptA) + bytes(keptB) + bytes(keptC) + bytes(keptD);
        if (bytes > BoundedText.LIMIT) {
            @Nullable
            Object[] values = {
                Unboxed.value(keptA, aBits),
                Unboxed.value(keptB, bBits),
                Unboxed.value(keptC, cBits),
                Unboxed.value(keptD, dBits)
            };
            write(Message.of(Arguments.content(template, values, count, Texts.IN_FULL), context, null));
            return;
        }
        OpenScope scope = OpenScope.current();
        WatchedScope request = scope == null ? null : (WatchedScope) scope.request();
        String traceId = Mdc.traceId(context);
        String path = scope == null || request == null ? traceId : scope.path();
        trailOf(request, traceId)
                .add(
                        now, this, template, path, context, count, bytes, keptA, aBits, keptB, bBits, keptC, cBits,
                        keptD, dBits);
    }

    @Override
    public void write(Message message) {
        add(trailOf(WatchedScope.current(), Mdc.traceId(message.context())), message);
    }

    /** A span is its opener's, wherever it closes. */
    @Override
    public Destination startClock() {
        WatchedScope request = WatchedScope.current();
        Trail outsideScopes = request == null ? trailOf(null, Mdc.traceId(Context.NONE)) : null;
        if (request != null) {
            request.spanOpens();
        }
        return new Destination() {
            @Override
            public int realLevel() {
                return realLevel;
            }

            @Override
            public void write(Message message) {
                add(request == null ? requireNonNull(outsideScopes) : request.trail(), message);
                if (request != null) {
                    request.spanCloses();
                }
            }
        };
    }

    private static Trail trailOf(@Nullable WatchedScope request, @Nullable String traceId) {
        if (request == null) {
            return ThreadStates.current().trail(traceId);
        }
        if (traceId != null) {
            request.traceId = traceId;
        }
        return request.trail();
    }

    /** Keeps no more text than a message may have, and not the application's {@link Appendable}. */
    private void add(Trail trail, Message message) {
        Body body = message.body() instanceof Content content && content.length() > BoundedText.LIMIT
                ? content.stored(realLevel, true)
                : message.body();
        long characters = body instanceof Content content
                ? content.length() * (content.gates() == null ? 1 : 2)
                        + (long) BYTES_OF_OBJECT / 2 * content.arguments().size()
                : body instanceof OffloadAction action ? action.name().length() : 0;
        Message kept = new Message(body, Context.NONE, null, message.spanNanos(), null, null);
        trail.add(
                System.nanoTime(),
                this,
                kept,
                message.scope(),
                message.context(),
                0,
                BYTES_OF_MESSAGE + 2 * characters,
                null,
                0,
                null,
                0,
                null,
                0,
                null,
                0);
    }

    /** No API says whether a string has one byte a character or two. */
    private static long bytes(@Nullable Object kept) {
        if (kept instanceof String text) {
            return BYTES_OF_OBJECT + 2L * text.length();
        }
        return kept == null || kept == Unboxed.WHOLE || kept == Unboxed.DOUBLE ? 0 : 2 * BYTES_OF_OBJECT;
    }
}
