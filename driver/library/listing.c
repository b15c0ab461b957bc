/* sheen_list_spirv(): the listing of a module that may have come from anywhere. */
#include "backend/spirv/listing.h"

#include "driver/library/result.h"

enum { SPIRV_MAGIC = 0x07230203, HEADER_WORDS = 5 };

static bool is_whole_module(const sheen_module *module)
{
    if (!module->words || module->word_count < HEADER_WORDS || module->words[0] != SPIRV_MAGIC)
        return false;
    size_t at = HEADER_WORDS;
    while (at < module->word_count && module->words[at] >> 16)
        at += module->words[at] >> 16;
    return at == module->word_count;
}

static void list(sheen_result *result, void *state)
{
    const sheen_module *module = state;
    Buffer text = {.arena = &result->context.arena};
    if (is_whole_module(module))
        spirv_list(&result->context, module->words, module->word_count, &text);
    else
        result->status = SHEEN_INVALID_ARGUMENT;
    result->texts[SHEEN_TEXT_LISTING] = result_text(&text);
}

sheen_result *sheen_list_spirv(const uint32_t *words, size_t word_count)
{
    sheen_module module = {SHEEN_STAGE_NONE, words, word_count};
    return result_make(NULL, list, &module);
}
