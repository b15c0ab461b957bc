/* The front end's entry point. */
#ifndef SHEEN_GRAMMAR_PARSE_H
#define SHEEN_GRAMMAR_PARSE_H

#include "lexer/lexer.h"

/* Fills a new unit with the tree of its source, partial if its log then has errors. */
void parse_unit(Unit *unit, const Input *input);

#endif
