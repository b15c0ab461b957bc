/* Runs a table of scenarios, and prints all that the library says, for `compare`.
 *
 * A line of the table is `title: step; step; ...`, or `NAME = step; ...` to make a short name for some steps.
 * A step is a row of the client's STEPS file, and its operands: numbers, words, 'quoted text' with \n for a
 * line break, or @FILE for a file's text. A line that begins with a space goes on from the one before. */
#ifndef SHEEN_TESTS_COMPATIBLE_SCENARIOS_H
#define SHEEN_TESTS_COMPATIBLE_SCENARIOS_H

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Step {
    const char *name;
    void (*take)(void);
} Step;

/* The operands of the step being taken, which last for the run. One that is missing is null, or 0. */
const char *word(int position);
int number(int position);

/* Null if there is no such file. */
const char *file_text(const char *path);

void print_words(const void *words, size_t count);

/* The steps `begin` and `end` are taken around each scenario. The last step has no name. */
int run_scenarios(const char *table, const Step *steps);

#ifdef __cplusplus
}
#endif

#endif
