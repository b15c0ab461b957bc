/* A diagnostic or a note, made ready for people and tools: its stable name, its range and its words. */
#ifndef SHEEN_DRIVER_LIBRARY_FINDINGS_H
#define SHEEN_DRIVER_LIBRARY_FINDINGS_H

#include "sheen.h"
#include "support/context.h"

typedef struct Finding {
    sheen_diagnostic data;
    const Source *source; /* null if it has no place */
    uint32_t line_start;  /* these are offsets in the source: of the line that holds the point, */
    uint32_t point;       /* of the character that it is about, */
    uint32_t start, end;  /* and of the range around that, with `end` past it */
} Finding;

/* `file` is for a diagnostic that has no place. With `tidies`, the text loses the reference's padding. */
Finding make_finding(Context *context, const Diagnostic *diagnostic, const char *file, bool tidies);

/* Of two offsets in a source. */
sheen_span span_in(const Source *source, uint32_t start, uint32_t end);

#endif
