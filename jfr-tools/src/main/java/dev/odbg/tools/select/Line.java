package dev.odbg.tools.select;

import dev.odbg.events.message.LinePrefix;
import dev.odbg.tools.decode.Message;

/**
 * A message as it is shown.
 *
 * @param matches false if it is only there as context for {@code --grep}
 */
public record Line(Message message, LinePrefix prefix, String text, boolean matches) {}
