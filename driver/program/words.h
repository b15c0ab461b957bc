/* Arguments that come from files: `@file` and the lines of a batch. */
#ifndef SHEEN_DRIVER_PROGRAM_WORDS_H
#define SHEEN_DRIVER_PROGRAM_WORDS_H

#include "driver/program/command.h"

/* A file of words, and the place reached in it. */
typedef struct WordReader {
    Command *command;
    const char *path;
    const char *next;
    unsigned line;
    bool quotes_span_lines;
    unsigned open_quote_line; /* of a quotation mark in the latest line that was not closed, or 0 */
} WordReader;

/* Ends the command if the contents are not text. */
WordReader word_reader(Command *command, const char *path, Buffer *contents);

/* Appends the words of the next line. White space parts words, '...' and "..." join them, and a word
 * that starts with # starts a comment. A backslash escapes only a quote, a space or a line's end, so
 * that Windows paths need none. */
void read_line_of_words(WordReader *reader, Words *words);

/* Replaces each `@file` by the file's words. As in gcc, one that names no file stays as it is. */
Words expand_argument_files(Command *command, Words arguments);

#endif
