package dev.odbg.statement;

import org.jspecify.annotations.Nullable;

/**
 * A component as its messages name it.
 *
 * @param prefixInEvents the prefix, if each event must carry it because another component has the same name
 */
record Speaker(String name, String prefix, @Nullable String prefixInEvents, Voice voice) {}
