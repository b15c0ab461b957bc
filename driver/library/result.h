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
    struct Pipeline *pipeline;               /* if it can be taken further */
    ResultText texts[SHEEN_TEXT_SOURCE_LOG]; /* those that need no index */
    SourceResult *sources;
    size_t source_count;
    VECTOR(ModuleResult) modules;
    VECTOR(sheen_variable) variables;
    VECTOR(sheen_binding) bindings;
    VECTOR(sheen_push_range) push_ranges;
    VECTOR(sheen_active) active[SHEEN_ACTIVE_OUTPUTS + 1];
    int local_size[3], tile_shading_rate[3];
    VECTOR(sheen_diagnostic) diagnostics;
    VECTOR(const char *) includes;

    VECTOR(const sheen_declaration *) declarations;
    VECTOR(sheen_use) uses;
    VECTOR(sheen_region) regions;
    VECTOR(sheen_hint) hints;
    const sheen_completion *completion;
};

typedef void Work(sheen_result *result, void *state);

/* False if memory ran out on the way. */
bool result_work(sheen_result *result, Work *work, void *state);

/* A new result, filled in by `work`; or null. */
sheen_result *result_make(sheen_workspace *workspace, Work *work, void *state);

static inline ResultText result_text(Buffer *buffer)
{
    return buffer->length ? (ResultText){buffer_text(buffer), buffer->length} : (ResultText){0};
}

#endif
