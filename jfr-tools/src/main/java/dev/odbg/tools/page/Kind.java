package dev.odbg.tools.page;

import dev.odbg.events.message.Form;
import dev.odbg.tools.decode.Message;

/** What a message is to a page that cannot hold them all. */
enum Kind {
    ERRORS(0),
    /** The other messages of the requests that the report explains. */
    REQUESTS(0),
    WARNINGS(1),
    OTHERS(2);

    /** The lower, the sooner it is kept. */
    final int rank;

    Kind(int rank) {
        this.rank = rank;
    }

    static Kind outsideRequests(Message message) {
        return message.isError() ? ERRORS : message.form().kind() == Form.Kind.WARNING ? WARNINGS : OTHERS;
    }
}
