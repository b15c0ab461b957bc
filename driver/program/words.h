/* Arguments that come from files: `@file` and the lines of a batch. */
#ifndef SHEEN_DRIVER_PROGRAM_WORDS_H
#define SHEEN_DRIVER_PROGRAM_WORDS_H

#include "driver/program/command.h"

/* Appends the words of the line at `*text`, and moves past it. White space parts words, '...' and
 * "..." join them, and a word that starts with # starts a comment. A backslash escapes only a quote,
 * a space or a line's end, so that Windows paths need none. `path` is for the error. */
void read_line_of_words(Command *command, const char *path, const char **text, Words *words);

/* Replaces each `@file` by the file's words. As in gcc, one that names no file stays as it is. */
Words expand_argument_files(Command *command, Words arguments);

/* The text of a file, less any byte-order mark. */
const char *text_of_words(Buffer *contents);

#endif
