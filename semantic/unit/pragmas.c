/* #pragma (section 3.3). One that is not known is ignored. */
#include "semantic/builtins/variables.h"
#include "semantic/declarations/declarations.h"
#include "semantic/names.h"
#include "semantic/unit/unit.h"
#include "support/messages/statements.h"

/* The pragmas of one word, which turn something on for SPIR-V. */
static const struct {
    char name[28];
    uint8_t directive; /* its offset in Directives */
    char process[24];  /* how debug information records each request, if it does */
} switches[] = {
    {"use_storage_buffer", offsetof(Directives, use_storage_buffer)},
    {"use_vulkan_memory_model", offsetof(Directives, use_vulkan_memory_model), "use-vulkan-memory-model"},
    {"use_variable_pointers", offsetof(Directives, use_variable_pointers), "use-variable-pointers"},
    {"use_replicated_composites", offsetof(Directives, use_replicated_composites)},
    {"promote_uint32_indices", offsetof(Directives, promote_uint32_indices)},
    {"shader_64bit_indexing", offsetof(Directives, wide_indices)},
};

static bool is(const char *word, const char *text)
{
    return strcmp(word, text) == 0;
}

/* `optimize(on)` and `debug(off)` change nothing, but must be well formed. */
static void check_on_or_off(Sema *sema, Location location, const char *const *words, size_t count)
{
    if (count != 4) {
        report(sema, location, ERROR_PRAGMA_SYNTAX, words[0]);
    } else if (!is(words[1], "(")) {
        report(sema, location, ERROR_PRAGMA_OPENING, words[0]);
    } else if (!is(words[2], "on") && !is(words[2], "off")) {
        if (sema->options->relaxed_errors)
            report(sema, location, WARNING_PRAGMA_VALUE, words[0]);
    } else if (!is(words[3], ")")) {
        report(sema, location, ERROR_PRAGMA_CLOSING, words[0]);
    }
}

static void turn_on(Sema *sema, Location location, const char *const *words, size_t count)
{
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (!is(words[0], switches[i].name))
            continue;
        if (count != 1)
            report(sema, location, ERROR_PRAGMA_EXTRA_TOKENS);
        if (switches[i].directive == offsetof(Directives, use_variable_pointers) &&
            sema->language->target.spirv < SPIRV_1_3)
            report(sema, location, ERROR_PRAGMA_NEEDS_SPIRV_1_3);
        *(bool *)((char *)&sema->unit->directives + switches[i].directive) = true;
        if (switches[i].process[0])
            VECTOR_PUSH(sema->arena, sema->unit->processes, switches[i].process);
    }
}

void sema_pragma(Sema *sema, Location location, const char *const *words, size_t count)
{
    if (count == 0)
        return;
    if (is(words[0], "optimize") || is(words[0], "debug")) {
        check_on_or_off(sema, location, words, count);
    } else if (is(words[0], "glslang_binary_double_output")) {
        sema->unit->directives.binary_double_output = true;
    } else if (!is_spirv(sema->language)) {
        return;
    } else if (count > 3 && is(words[0], "STDGL") && is(words[1], "invariant") && is(words[3], "all")) {
        sema->unit->directives.invariant_all = true;
        make_builtin_outputs_invariant(sema, location);
    } else {
        turn_on(sema, location, words, count);
    }
}
