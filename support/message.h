/* The form of the message catalogue, whose rows are in support/messages/, a file for each subject.
 *
 *     MESSAGE(ERROR_UNDECLARED_IDENTIFIER, "'%s' : undeclared identifier ")
 *
 * The name is the message's stable name, and begins with its severity: ERROR_, WARNING_ or NOTE_.
 * The text is all that the reference prints after the location, trailing spaces included. It is a
 * printf format, and the C compiler checks each use against it. */
#ifndef SHEEN_SUPPORT_MESSAGE_H
#define SHEEN_SUPPORT_MESSAGE_H

#define MESSAGE(name, text) static const char name[] = #name ":" text;

#endif
