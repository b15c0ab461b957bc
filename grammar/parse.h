/* The front end's entry point. */
#ifndef SHEEN_GRAMMAR_PARSE_H
#define SHEEN_GRAMMAR_PARSE_H

#include "lexer/lexer.h"

/* Fills a new unit with the tree of its source, partial if its log then has errors.
 * The context's names must have no meanings left from another unit. */
void parse_unit(Unit *unit, const Input *input);

/* The same, and appends a line to `trace` for each reduction: `LINE:COLUMN  RULE  name: parts  `text``. */
void trace_unit(Unit *unit, const Input *input, Buffer *trace);

#endif
