/* The form of the message catalogue, whose rows are in support/messages/, a file for each subject.
 *
 *     MESSAGE(ERROR_UNDECLARED_IDENTIFIER, "'%s' : undeclared identifier ")
 *
 * The name is the message's stable name, and begins with its severity: ERROR_, WARNING_ or NOTE_.
 * The text is all that the reference prints after the location, trailing spaces included. It is a
 * printf format, and the C compiler checks each use against it.
 *
 * A third column says what an error is for recovery. Without one it is a follow-on error: where the parse
 * goes on after mistakes, it is dropped from a statement that has had an error already. */
#ifndef SHEEN_SUPPORT_MESSAGE_H
#define SHEEN_SUPPORT_MESSAGE_H

#include <stdbool.h>
#include <string.h>

#define FATAL "!" /* nothing that follows is worth reading, so the input ends */
#define INDEPENDENT                                                                                         \
    "?"                 /* of a name that has no meaning: it stands beside other errors, once for each name \
                         */
#define SPOILS_NAME "*" /* a follow-on error, after which the name may not mean what its author meant */
#define OF_SYNTAX ";"   /* where only a semicolon is missing, it spares the statement's other errors */

#define MESSAGE(name, text, ...) static const char name[] = #name __VA_ARGS__ ":" text;

static inline bool message_is(const char *message, const char *recovery)
{
    return strchr(message, ':')[-1] == *recovery;
}

static inline const char *message_text(const char *message)
{
    return strchr(message, ':') + 1;
}

#endif
