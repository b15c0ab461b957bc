/* What the preprocessor offers for completion. */
#include "ir/index.h"
#include "lexer/preprocessor.h"

static void offer_words(Lexer *lexer, const char *words)
{
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        offer_word(lexer->unit->index, lexer->unit->context, ENTITY_KEYWORD,
                   arena_copy_text(lexer->arena, words, length));
    }
}

static void offer_macros(Lexer *lexer)
{
    static const char predefined[][12] = {"__LINE__", "__FILE__", "__VERSION__",
                                          "VULKAN",   "GL_SPIRV", "GL_ES"};
    Context *context = lexer->unit->context;
    for (size_t i = 0; i < COUNT_OF(predefined); i++)
        macro_named(lexer, intern(context, predefined[i]));
    for (uint32_t i = 0; i < context->names.count; i++) {
        const Name *name = context->names.names[i];
        if (name->meaning.macro)
            offer(lexer->unit->index, macro_entity(lexer, name, name->meaning.macro));
    }
}

/* One that has a macro in no version is offered in all. */
static void offer_extensions(Lexer *lexer)
{
    const Language *language = &lexer->unit->language;
    for (int extension = NO_EXTENSION + 1; extension < EXTENSION_COUNT; extension++) {
        const ExtensionRow *row = extension_row(extension);
        bool has_version = version_at_least(language, row->es_macro, row->desktop_macro) ||
                           (row->es_macro == NEVER && row->desktop_macro == NEVER);
        bool has_target = !is_spirv(language) || (!row->is_only_for_checks && !row->has_no_macro_in_spirv &&
                                                  row->least_spirv <= language->target.spirv);
        bool has_stage = !row->is_mesh_shading || in_stages(language, IN_TASK | IN_MESH | IN_FRAGMENT);
        if (has_version && has_target && has_stage && !row->is_unsupported)
            offer_word(lexer->unit->index, lexer->unit->context, ENTITY_EXTENSION, row->name);
    }
}

void lexer_offer(Lexer *lexer, const Cursor *cursor)
{
    switch (cursor->kind) {
    case CURSOR_NOTHING: break;
    case CURSOR_CODE:
    case CURSOR_MACRO_BODY:
    case CURSOR_MACRO_NAME: offer_macros(lexer); break;
    case CURSOR_VERSION:
        offer_words(lexer, "460 450 440 430 420 410 400 330 320 310 300 150 140 130 120 110 100");
        break;
    case CURSOR_PROFILE: offer_words(lexer, "core compatibility es"); break;
    case CURSOR_EXTENSION: offer_extensions(lexer); break;
    case CURSOR_BEHAVIOR: offer_words(lexer, "require enable warn disable"); break;
    case CURSOR_DIRECTIVE:
        for (size_t i = 0; directive_name(i); i++)
            offer_words(lexer, directive_name(i));
        break;
    }
}

Entity *lexer_macro_named(Lexer *lexer, Name *name)
{
    const Macro *macro = macro_named(lexer, name);
    return macro ? macro_entity(lexer, name, macro) : NULL;
}

bool lexer_keyword_at(Lexer *lexer, uint32_t position, Name **name, GrammarToken *token)
{
    const char *spelling = keyword_spelling(position);
    if (!spelling)
        return false;
    *name = intern(lexer->unit->context, spelling);
    macro_named(lexer, *name);
    *token = keyword_token(lexer->unit, UNKNOWN_LOCATION, *name, NEW(lexer->arena, TokenValue));
    return true;
}
