/* Making, reading and freeing results. Null is the result of running out of memory. */
#include "driver/library/result.h"

#include <fenv.h>
#include <stdlib.h>

static bool try_work(sheen_result *result, Work *work, void *state)
{
    if (setjmp(result->out_of_memory))
        return false;
    work(result, state);
    return true;
}

/* Folding must not follow the host's rounding mode or flush-to-zero, nor raise its traps. */
bool result_work(sheen_result *result, Work *work, void *state)
{
    fenv_t host;
    fegetenv(&host);
    fesetenv(FE_DFL_ENV);
    bool is_done = try_work(result, work, state);
    fesetenv(&host);
    return is_done;
}

sheen_result *result_make(sheen_workspace *workspace, Work *work, void *state)
{
    sheen_result *result = malloc(sizeof *result);
    if (!result)
        return NULL;
    *result = (sheen_result){.loan = borrow_memory(workspace), .status = SHEEN_OK};
    context_begin(&result->context, workspace ? &result->loan.reserve : NULL, &result->out_of_memory);
    if (result_work(result, work, state) && result->status != SHEEN_OUT_OF_MEMORY)
        return result;
    sheen_result_destroy(result);
    return NULL;
}

void sheen_result_destroy(sheen_result *result)
{
    if (!result)
        return;
    context_end(&result->context);
    return_memory(&result->loan);
    free(result);
}

sheen_status sheen_result_status(const sheen_result *result)
{
    return result ? result->status : SHEEN_OUT_OF_MEMORY;
}

const sheen_module *sheen_result_module(const sheen_result *result, size_t index)
{
    return result && index < result->modules.count ? &result->modules.items[index].module : NULL;
}

const sheen_variable *sheen_result_variable(const sheen_result *result, size_t index)
{
    return result && index < result->variables.count ? &result->variables.items[index] : NULL;
}

const sheen_binding *sheen_result_binding(const sheen_result *result, size_t index)
{
    return result && index < result->bindings.count ? &result->bindings.items[index] : NULL;
}

const sheen_push_range *sheen_result_push_range(const sheen_result *result, size_t index)
{
    return result && index < result->push_ranges.count ? &result->push_ranges.items[index] : NULL;
}

const sheen_active *sheen_result_active(const sheen_result *result, sheen_active_kind kind, size_t index)
{
    bool exists = result && (unsigned)kind < COUNT_OF(result->active) && index < result->active[kind].count;
    return exists ? &result->active[kind].items[index] : NULL;
}

int sheen_result_local_size(const sheen_result *result, int axis)
{
    return result && (unsigned)axis < 3 ? result->local_size[axis] : 0;
}

int sheen_result_tile_shading_rate(const sheen_result *result, int axis)
{
    return result && (unsigned)axis < 3 ? result->tile_shading_rate[axis] : 0;
}

const sheen_diagnostic *sheen_result_diagnostic(const sheen_result *result, size_t index)
{
    return result && index < result->diagnostics.count ? &result->diagnostics.items[index] : NULL;
}

size_t sheen_result_count(const sheen_result *result, sheen_severity severity)
{
    size_t count = 0;
    for (size_t i = 0; result && i < result->diagnostics.count; i++)
        count += result->diagnostics.items[i].severity == severity;
    return count;
}

const char *sheen_result_include(const sheen_result *result, size_t index)
{
    return result && index < result->includes.count ? result->includes.items[index] : NULL;
}

static ResultText find_text(const sheen_result *result, sheen_text text, size_t index)
{
    if ((unsigned)text < COUNT_OF(result->texts))
        return result->texts[text];
    if (text == SHEEN_TEXT_MODULE_LOG)
        return index < result->modules.count ? result->modules.items[index].log : (ResultText){0};
    if (index >= result->source_count)
        return (ResultText){0};
    switch (text) {
    case SHEEN_TEXT_SOURCE_LOG: return result->sources[index].log;
    case SHEEN_TEXT_SOURCE_TREE: return result->sources[index].tree;
    case SHEEN_TEXT_TRACE: return result->sources[index].trace;
    case SHEEN_TEXT_PREPROCESSED: return result->sources[index].preprocessed;
    default: return (ResultText){0};
    }
}

const char *sheen_result_text(const sheen_result *result, sheen_text text, size_t index, size_t *length)
{
    ResultText found = result ? find_text(result, text, index) : (ResultText){0};
    if (length)
        *length = found.length;
    return found.bytes ? found.bytes : "";
}
