package dev.odbg.tools.decode;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes decoded events. The kinds whose consumer is null are not decoded. */
public record EventHandler(
        Consumer<Message> onMessage,
        @Nullable Consumer<EndedScope> onScope,
        @Nullable Consumer<Wait> onWait) {}
