/* Whether a word is a keyword, a reserved word or a name, by version, target and extensions. */
#include "lexer/keywords.h"

#include "ir/quirk.h"
#include "ir/remedy.h"

#include "grammar.h"

enum { MOST_KEYWORD_EXTENSIONS = 7 };

/* A word's history in ESSL or in GLSL, as keywords.txt describes. */
typedef struct History {
    uint16_t reserved, keyword, retired, freed;
    uint16_t extensions_from;
    uint16_t extensions[MOST_KEYWORD_EXTENSIONS + 1];
} History;

typedef struct Availability {
    History es, desktop;
    uint16_t needs, unless;
    uint16_t vertex_extension;
    uint16_t pair[2];
    bool needs_vulkan, is_quirk;
    bool has_no_token_if_reserved; /* the input ends there instead */
} Availability;

typedef struct Keyword {
    uint8_t token;
    uint8_t availability;
    uint8_t token_name; /* a position in `token_names` plus one; or 0 for the word in capitals */
    bool warns_of_memory_model;
    Shape shape;
} Keyword;

#include "keywords.inc"

typedef enum WordClass { WORD_NAME, WORD_RESERVED, WORD_KEYWORD } WordClass;

uint16_t find_keyword(const Name *name)
{
    return (uint16_t)(NAME_INDEX_FIND(keyword, name) + 1);
}

const char *keyword_spelling(uint32_t position)
{
    return position < COUNT_OF(keywords) ? NAME_INDEX_TEXT(keyword, position) : NULL;
}

static bool is_given_by_extension(const Language *language, const Availability *availability,
                                  const History *history)
{
    if (language->version < history->extensions_from)
        return false;
    for (const uint16_t *extension = history->extensions; *extension; extension++)
        if (extension_is_on(language, *extension))
            return true;
    if (extension_is_on(language, availability->pair[0]) && extension_is_on(language, availability->pair[1]))
        return true;
    return language->stage == STAGE_VERTEX && !is_es(language) &&
           extension_is_on(language, availability->vertex_extension);
}

static WordClass classify(const Unit *unit, const Availability *availability)
{
    const Language *language = &unit->language;
    const History *history = is_es(language) ? &availability->es : &availability->desktop;
    int version = language->version;
    if ((availability->needs && !extension_is_on(language, availability->needs)) ||
        (availability->needs_vulkan && !is_vulkan(language)) ||
        extension_is_on(language, availability->unless))
        return WORD_NAME;
    /* For people, the error about a retired word's feature says enough. */
    if (version >= history->keyword)
        return version >= history->retired && !unit->log.explains ? WORD_RESERVED : WORD_KEYWORD;
    if (is_given_by_extension(language, availability, history))
        return WORD_KEYWORD;
    return version >= history->reserved && version < history->freed ? WORD_RESERVED : WORD_NAME;
}

bool is_keyword(const Unit *unit, const Name *name)
{
    uint16_t number = find_keyword(name);
    return number && (!keywords[number - 1].availability ||
                      classify(unit, &availabilities[keywords[number - 1].availability]) == WORD_KEYWORD);
}

void suggest_keyword(Unit *unit, const Name *name)
{
    const Language *language = &unit->language;
    const Availability *availability = &availabilities[keywords[name->meaning.keyword - 1].availability];
    const History *history = is_es(language) ? &availability->es : &availability->desktop;
    if (availability->needs_vulkan) {
        log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_VULKAN, name->text);
    } else if (availability->needs && !extension_is_on(language, availability->needs)) {
        suggest_extensions(unit, name->text, EXTENSIONS(availability->needs));

    } else if (history->keyword < NEVER || *history->extensions) {
        Extension extensions[COUNT_OF(history->extensions)];
        for (size_t i = 0; i < COUNT_OF(extensions); i++)
            extensions[i] = history->extensions[i];
        bool is_too_old = language->version < history->extensions_from;
        suggest_version(unit, name->text,
                        is_too_old && history->keyword == NEVER ? history->extensions_from
                                                                : history->keyword);
        suggest_extensions(unit, name->text, is_too_old && history->keyword < NEVER ? NULL : extensions);
    } else if (*availability->pair) {
        for (size_t i = 0; i < COUNT_OF(availability->pair); i++)
            suggest_extensions(unit, name->text, EXTENSIONS(availability->pair[i]));
    } else if (availability->desktop.keyword < NEVER || *availability->desktop.extensions) {
        suggest_profiles(unit, name->text, PROFILE_DESKTOP);
    }
}

/* A word that is reserved because it is a keyword elsewhere still yields its token. */
NO_INLINE GrammarToken keyword_token(Unit *unit, Location location, Name *name, TokenValue *room)
{
    ASSERT(name->meaning.keyword);
    const Keyword *keyword = &keywords[name->meaning.keyword - 1];
    const Availability *availability = &availabilities[keyword->availability];
    GrammarToken token = {TOKEN_IDENTIFIER, location, {.TOKEN_IDENTIFIER = name}};
    WordClass class = keyword->availability ? classify(unit, availability) : WORD_KEYWORD;
    if (class == WORD_NAME)
        return token;
    if (availability->is_quirk) {
        log_quirk(&unit->log, unit, location, QUIRK_RESERVED_WORD, name->text);
        return token;
    }
    if (class == WORD_RESERVED) {
        log_report(&unit->log, location, ERROR_RESERVED_WORD, name->text);
        suggest_keyword(unit, name);
        /* Where the log explains, the input goes on, so that later mistakes are found. */
        if (availability->has_no_token_if_reserved)
            return unit->log.explains ? token : (GrammarToken){TOKEN_YYEOF, location};
    }
    token.number = keyword->token;
    if (keyword->token == TOKEN_TYPE_KEYWORD) {
        room->type = (TypeKeyword){name, keyword->shape};
        token.value.TOKEN_TYPE_KEYWORD = &room->type;
    } else if (keyword->token == TOKEN_BOOLCONSTANT) {
        room->literal = (Literal){{.u = name_is(name, "true")}, BASIC_BOOL};
        token.value.TOKEN_BOOLCONSTANT = &room->literal;
    } else if (keyword->warns_of_memory_model && !unit->directives.use_vulkan_memory_model) {
        log_report(&unit->log, location, WARNING_NONTEMPORAL_IGNORED);
    }
    return token;
}

const char *keyword_token_name(Arena *arena, uint16_t keyword)
{
    if (!keyword)
        return "";
    if (keywords[keyword - 1].token_name)
        return token_names[keywords[keyword - 1].token_name - 1];
    const char *word = NAME_INDEX_TEXT(keyword, keyword - 1);
    char *capitals = arena_copy_text(arena, word, strlen(word));
    for (char *letter = capitals; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    return capitals;
}
