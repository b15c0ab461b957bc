/* What the queries for editors share. They turn a unit's index (ir/index.h) into the types of sheen.h. */
#ifndef SHEEN_DRIVER_LIBRARY_EDITOR_EDITOR_H
#define SHEEN_DRIVER_LIBRARY_EDITOR_EDITOR_H

#include "driver/library/options.h"
#include "driver/library/result.h"
#include "ir/index.h"
#include "ir/unit.h"

/* index.c */

void publish_index(sheen_result *result, const Unit *unit);

/* declarations.c */

sheen_span span_of(const Unit *unit, Stretch stretch);

/* Where a name is spelled. False if it is not, since a macro pasted it: the span is then the macro's call. */
bool find_spelling(const Unit *unit, const Mention *mention, sheen_span *span);

/* Runs of tokens: a declaration or a statement; or between commas, a parameter or an argument. */
typedef struct Phrase {
    uint32_t first, last;
} Phrase;

typedef struct Describer {
    const Unit *unit;
    Arena *arena;
    Phrase **phrases;                 /* by token: the innermost that holds it */
    uint32_t *partners;               /* by token: of an opening bracket, the closing one */
    Buffer *layouts;                  /* by entity */
    sheen_declaration **declarations; /* likewise */
} Describer;

Describer begin_describing(const Unit *unit);
const sheen_declaration *describe_entity(Describer *describer, const Entity *entity);

/* phrases.c */

void find_phrases(Describer *describer);

/* inactive.c */

void publish_inactive_regions(sheen_result *result, const Unit *unit);

/* comments.c */

/* The comment that belongs to the declaration in this stretch. */
const char *comment_of(const Unit *unit, Stretch whole);

/* probes.c */

/* Checks a shader with an index, for a query. `unit` is null if the result has none. */
sheen_result *probe_shader(sheen_workspace *workspace, const sheen_source *shader, Probe *probe,
                           const Unit **unit);

#endif
