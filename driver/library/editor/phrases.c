/* Cutting the tokens that were read into phrases. This needs only brackets and separators, so it works as
 * well where the parse went wrong. */
#include "driver/library/editor/editor.h"

typedef struct Level {
    uint32_t opening; /* the bracket's token; 0 for the whole shader */
    Phrase *phrase;   /* that is open within it, or null */
} Level;

typedef VECTOR(Level) Levels;

static char opening_of(char closing)
{
    return closing == ')' ? '(' : closing == ']' ? '[' : closing == '}' ? '{' : '\0';
}

/* After the braces of a struct, a block or an initializer, the declaration goes on. */
static bool is_body(const ReadToken *opening)
{
    char before = opening[-1].mark;
    return opening->mark == '{' && before != MARK_NAME && before != MARK_STRUCT && before != MARK_ASSIGNMENT;
}

/* A brace also closes the brackets that were left open within it. Returns the opening token, or 0. */
static uint32_t close_level(Levels *levels, const ReadToken *tokens, char opening)
{
    while (opening == '{' && levels->count > 1 && tokens[VECTOR_LAST(*levels).opening].mark != '{')
        levels->count--;
    return tokens[VECTOR_LAST(*levels).opening].mark == opening ? VECTOR_POP(*levels).opening : 0;
}

void find_phrases(Describer *describer)
{
    Arena *arena = describer->arena;
    const Index *index = describer->unit->index;
    const ReadToken *tokens = index->tokens.items;
    describer->phrases = NEW_ARRAY(arena, Phrase *, index->tokens.count);
    describer->partners = NEW_ARRAY(arena, uint32_t, index->tokens.count);
    Levels levels = {0};
    VECTOR_PUSH(arena, levels, (Level){0});
    for (uint32_t i = 1; i < index->tokens.count; i++) {
        char mark = tokens[i].mark;
        uint32_t opening = opening_of(mark) ? close_level(&levels, tokens, opening_of(mark)) : 0;
        describer->partners[opening] = i;
        Level *level = &VECTOR_LAST(levels);
        if (mark == ',' && tokens[level->opening].mark == '(') {
            level->phrase = NULL;
            continue;
        }
        level->phrase = level->phrase ? level->phrase : COPY(arena, Phrase, &(Phrase){i});
        level->phrase->last = i;
        describer->phrases[i] = level->phrase;
        if (mark == ';' || (opening && is_body(&tokens[opening])))
            level->phrase = NULL;
        else if (mark == '(' || mark == '[' || mark == '{')
            VECTOR_PUSH(arena, levels, (Level){i});
    }
}
