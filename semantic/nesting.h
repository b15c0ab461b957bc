/* The limit on the depth of expressions, which lets the later passes recurse on a small stack. */
#ifndef SHEEN_SEMANTIC_NESTING_H
#define SHEEN_SEMANTIC_NESTING_H

#include "semantic/sema.h"
#include "support/capacity.h"

/* A statement with fewer tokens cannot reach the limit, even with the conversions that it implies. */
enum { SHORT_STATEMENT = MOST_NESTED_EXPRESSIONS / 3 };

static inline bool is_in_long_statement(const Sema *sema)
{
    return sema->token_count - sema->statement_start >= SHORT_STATEMENT;
}

/* Call at each semicolon. */
static inline void note_end_of_statement(Sema *sema)
{
    if (UNLIKELY(is_in_long_statement(sema)))
        sema->has_long_statement = true;
    sema->statement_start = sema->token_count;
}

/* False, after an error, if an expression in this external declaration is too deep. */
bool check_expression_nesting(Sema *sema, Node *declaration);

/* For an expression of specialization constants, which is in no declaration's tree. */
void check_constant_nesting(Sema *sema, Node *expression);

#endif
