/* The front end's entry point. */
#ifndef SHEEN_GRAMMAR_PARSE_H
#define SHEEN_GRAMMAR_PARSE_H

#include "lexer/lexer.h"

/* The numbers of the tokens before which a closing brace is missing. */
typedef VECTOR(uint32_t) MissingBraces;

/* Fills a new unit with the tree of its source, partial if its log then has errors. The context's names must
 * have no meanings left from another unit.
 *
 * Where the log explains, an empty list of braces is filled in, and another parse with it reports just those.
 * `trace` is null, or gets a line for each reduction: `LINE:COLUMN  RULE  name: parts  `text``. */
void parse_unit(Unit *unit, const Input *input, MissingBraces *missing, Buffer *trace);

#endif
