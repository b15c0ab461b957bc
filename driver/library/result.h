/* What a sheen_result holds. It owns the context, so all that the passes made lasts as long. */
#ifndef SHEEN_DRIVER_LIBRARY_RESULT_H
#define SHEEN_DRIVER_LIBRARY_RESULT_H

#include "driver/library/workspace.h"
#include "sheen.h"
#include "support/context.h"

typedef struct ResultText {
    const char *bytes; /* terminated; null for none */
    size_t length;
} ResultText;

typedef struct SourceResult {
    ResultText log, tree, trace, preprocessed;
} SourceResult;

typedef struct ModuleResult {
    sheen_module module;
    ResultText log;
} ModuleResult;

struct sheen_result {
    Context context;
    Loan loan;
    jmp_buf out_of_memory;
    sheen_status status;
    ResultText texts[SHEEN_TEXT_SOURCE_LOG]; /* those that need no index */
    SourceResult *sources;
    size_t source_count;
    VECTOR(ModuleResult) modules;
    VECTOR(sheen_variable) variables;
    VECTOR(sheen_diagnostic) diagnostics;
    VECTOR(const char *) includes;
};

/* A new result, filled in by `work`; null if memory ran out on the way. */
sheen_result *result_make(sheen_workspace *workspace, void (*work)(sheen_result *result, void *state),
                          void *state);

static inline ResultText result_text(Buffer *buffer)
{
    return buffer->length ? (ResultText){buffer_text(buffer), buffer->length} : (ResultText){0};
}

#endif
