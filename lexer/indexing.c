/* What the preprocessor adds to the index: macros, included files, and the groups that are skipped. */
#include "ir/index.h"
#include "lexer/preprocessor.h"

enum { LONGEST_SHOWN_TEXT = 1000 };

static void add_shown_token(Buffer *text, const Token *token, bool is_spaced)
{
    if (text->length >= LONGEST_SHOWN_TEXT)
        return;
    buffer_add(text, is_spaced ? " " : "");
    buffer_add(text, token->kind == PP_STRINGIFY ? "#" : "");
    if (token->kind == PP_PARAMETER || token->kind == PP_STRINGIFY)
        buffer_add(text, token->name->text);
    else
        buffer_add_spelled_token(text, token);
    buffer_add(text, text->length >= LONGEST_SHOWN_TEXT ? " ..." : "");
}

static const char *definition_text(Lexer *lexer, const Name *name, const Macro *macro)
{
    Buffer text = {.arena = lexer->arena};
    buffer_format(&text, "#define %s%s", name->text, macro->kind == MACRO_FUNCTION ? "(" : "");
    for (uint32_t i = 0; i < macro->parameter_count; i++)
        buffer_format(&text, "%s%s", i ? ", " : "", macro->parameters[i]->text);
    buffer_add(&text, macro->kind == MACRO_FUNCTION ? ")" : "");
    for (const Token *token = macro->body; token && token < macro->body + macro->body_length; token++)
        add_shown_token(&text, token,
                        token == macro->body || (token->flags & AFTER_SPACE && token[-1].kind != PP_PASTE));
    return buffer_text(&text);
}

Entity *macro_entity(Lexer *lexer, const Name *name, const Macro *macro)
{
    Entity *entity = entity_for(lexer->unit->index, key_of(macro), ENTITY_MACRO, name);
    if (!entity->text)
        entity->text = definition_text(lexer, name, macro);
    entity->takes_arguments = macro->kind == MACRO_FUNCTION;
    return entity;
}

/* A name that is tested before it is defined, as a guard is, waits for its definition. */
static uint64_t key_of_waiting(const Name *name)
{
    return key_of(name) | 1;
}

typedef VECTOR(uint32_t) Waiting;

void index_macro_test(Lexer *lexer, const Token *name)
{
    Index *index = lexer->unit->index;
    const Macro *macro = macro_named(lexer, name->name);
    uint32_t mention = add_mention(index, name->name, name->location);
    if (macro) {
        bind_mention(index, mention, macro_entity(lexer, name->name, macro), MENTION_USES);
        return;
    }
    void **slot = map_slot_number(index->arena, &index->unclaimed, key_of_waiting(name->name));
    Waiting *waiting = *slot = *slot ? *slot : NEW(index->arena, Waiting);
    VECTOR_PUSH(index->arena, *waiting, mention);
}

void index_macro_parameter(Lexer *lexer, const Token *name)
{
    add_mention(lexer->unit->index, name->name, name->location);
}

/* The parameters are the latest mentions. */
static void index_parameters(Index *index, const Macro *macro, Entity *parent)
{
    uint32_t first = index->mentions.count - macro->parameter_count;
    for (uint32_t i = 0; i < macro->parameter_count; i++) {
        Entity *parameter = entity_for(index, 0, ENTITY_MACRO_PARAMETER, macro->parameters[i]);
        parameter->parent = parent;
        parameter->scope = parent->directive;
        bind_mention(index, first + i, parameter, MENTION_DEFINES);
    }
    for (const Token *token = macro->body; token < macro->body + macro->body_length; token++)
        if (token->kind == PP_PARAMETER || token->kind == PP_STRINGIFY) {
            uint32_t mention = add_mention(index, token->name, token->location);
            bind_mention(index, mention, index->mentions.items[first + token->length].entity, MENTION_USES);
        }
}

void index_definition(Lexer *lexer, const Token *name, const Macro *macro, Location hash)
{
    Index *index = lexer->unit->index;
    Entity *entity = macro_entity(lexer, name->name, macro);
    const Source *source = lexer->file->source;
    Location last = character_at(lexer->scan.location) - (lexer->scan.location & JUST_BEFORE ? 1 : 0);
    last = MINIMUM(last, source->start + source->length - 1);
    while (last > name->location && (unsigned char)source->text[last - source->start] <= ' ')
        last--;
    entity->directive = (Stretch){hash, last};
    index_parameters(index, macro, entity);
    bind_mention(index, add_mention(index, name->name, name->location), entity, MENTION_DEFINES);
    Waiting *waiting = map_find_number(&index->unclaimed, key_of_waiting(name->name));
    while (waiting && waiting->count)
        bind_mention(index, VECTOR_POP(*waiting), entity, MENTION_USES);
}

void index_macro_call(Lexer *lexer, const Macro *macro, const Token *name)
{
    Index *index = lexer->unit->index;
    Entity *entity = macro_entity(lexer, name->name, macro);
    void **latest = map_slot_number(index->arena, &index->macro_mentions, name->location + 1ULL);
    if (*latest == entity)
        return;
    *latest = entity;
    bind_mention(index, add_mention(index, name->name, name->location), entity, MENTION_USES);
    if (!(name->flags & FROM_MACRO))
        index->expansion = VECTOR_LAST(index->mentions).expansion =
            COPY(index->arena, Buffer, &(Buffer){.arena = index->arena});
}

void index_expanded_token(Lexer *lexer, const Token *before)
{
    Buffer *text = lexer->unit->index->expansion;
    const Token *token = &lexer->latest;
    if (text && token->flags & FROM_MACRO)
        add_shown_token(text, token,
                        text->length && ((needs_space(before, token) && before->kind != TOKEN_LEFT_PAREN) ||
                                         tokens_would_join(before, token)));
}

void index_pasted_token(Lexer *lexer, const Token *token)
{
    Index *index = lexer->unit->index;
    if (token->kind == TOKEN_IDENTIFIER)
        VECTOR_PUSH(index->arena, index->pasted, token->location);
}

void index_header(Lexer *lexer, const Token *name, const char *path)
{
    Index *index = lexer->unit->index;
    Entity *file = entity_for(index, 0, ENTITY_FILE, intern(lexer->unit->context, path));
    bind_mention(index, add_mention(index, name->name, name->location + 1), file, MENTION_USES);
}

void index_skipped_text(Lexer *lexer, Location first, Location end)
{
    Index *index = lexer->unit->index;
    if (character_at(end) > character_at(first))
        VECTOR_PUSH(index->arena, index->inactive, (Stretch){character_at(first), character_at(end) - 1});
}
