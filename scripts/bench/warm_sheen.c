/* sheen, for warm.c. */
#include "scripts/bench/warm.h"
#include "sheen.h"

static sheen_workspace *workspace;

void warm_begin(void)
{
    workspace = sheen_workspace_create();
}

size_t warm_compile(int stage, const char *text, size_t length)
{
    sheen_source source = {(sheen_stage)stage, NULL, text, length, NULL};
    sheen_result *result = sheen_compile_in(workspace, NULL, &source, 1);
    const sheen_module *module = sheen_result_module(result, 0);
    size_t words = module ? module->word_count : 0;
    sheen_result_destroy(result);
    return words;
}
