/* Notes that only the lexer can give to the parser's errors: the macro that the faulty text came from,
 * and what would make a name a keyword. They are added when the parser next asks for a token. */
#include "lexer/preprocessor.h"

#include "lexer/keywords.h"

/* A macro's call in the shader's own text. */
typedef struct MacroUse {
    const Name *name;
    Location location, definition;
} MacroUse;

typedef struct Explainer {
    Map uses; /* by the location that their tokens get */
    MacroUse *outermost;
    Location call_start; /* of that, or of a predefined macro */
    Name *suspect;       /* in this statement: a keyword of another version or extension, used as a name */
    int last_token;      /* in the grammar */
    uint32_t diagnostics_seen;
} Explainer;

Explainer *new_explainer(Lexer *lexer)
{
    Explainer *explainer = NEW(lexer->arena, Explainer);
    explainer->diagnostics_seen = lexer->unit->log.diagnostics.count;
    return explainer;
}

void record_macro_use(Lexer *lexer, const Macro *macro, const Token *name)
{
    Explainer *explainer = lexer->explainer;
    if (lexer->unit->index)
        index_macro_call(lexer, macro, name);
    MacroUse use = {name->name, name->location, macro->location};
    if (!(name->flags & FROM_MACRO)) {
        explainer->outermost = macro->location ? COPY(lexer->arena, MacroUse, &use) : NULL;
        explainer->call_start = name->location;
    }
    if (explainer->outermost && !lexer->call_depth)
        *map_slot_number(lexer->arena, &explainer->uses, lexer->scan.location) = explainer->outermost;
}

/* For the latest report. A call's tokens are all placed at its end, so the range shows the whole call. */
static void explain_diagnostic(Lexer *lexer, Diagnostic *diagnostic)
{
    Explainer *explainer = lexer->explainer;
    Log *log = &lexer->unit->log;
    const MacroUse *use =
        diagnostic->location ? map_find_number(&explainer->uses, diagnostic->location) : NULL;
    if (use) {
        Location name_end = use->location + use->name->length - 1;
        log_range(log, use->location, diagnostic->location > name_end + 1 ? diagnostic->location : name_end);
        diagnostic->location = use->location;
        log_note(log, use->definition, NOTE_IN_MACRO, use->name->text);
    }
    if (explainer->suspect && diagnostic->severity == SEVERITY_ERROR) {
        suggest_keyword(lexer->unit, explainer->suspect);
        explainer->suspect = NULL;
    }
}

/* Notes go to the log's latest report, so each new one has its turn as that. */
void explain_new_diagnostics(Lexer *lexer)
{
    Explainer *explainer = lexer->explainer;
    Log *log = &lexer->unit->log;
    uint32_t latest = log->latest;
    while (explainer->diagnostics_seen < log->diagnostics.count) {
        log->latest = ++explainer->diagnostics_seen;
        explain_diagnostic(lexer, &log->diagnostics.items[log->latest - 1]);
    }
    log->latest = latest;
    if (explainer->last_token == TOKEN_SEMICOLON || explainer->last_token == TOKEN_LEFT_BRACE)
        explainer->suspect = NULL;
}

/* A name that follows a type or a dot is being declared or selected, and is no mistake for a keyword. */
static bool expects_name(int last_token)
{
    return last_token == TOKEN_TYPE_KEYWORD || last_token == TOKEN_VOID || last_token == TOKEN_IDENTIFIER ||
           last_token == TOKEN_DOT || last_token == TOKEN_STRUCT;
}

static void record_token(Lexer *lexer, int token, Name *name)
{
    Explainer *explainer = lexer->explainer;
    explain_new_diagnostics(lexer); /* those from before this token */
    if (token == TOKEN_IDENTIFIER && name->meaning.keyword && !name->meaning.symbol && !explainer->suspect &&
        !expects_name(explainer->last_token))
        explainer->suspect = name;
    /* Vulkan's texture types have no constructors, and took their names from older built-in functions. */
    if (token == TOKEN_LEFT_PAREN && explainer->suspect && name_starts_with(explainer->suspect, "texture"))
        explainer->suspect = NULL;
    explainer->last_token = token;
}

GrammarToken lexer_explain_next(Lexer *lexer)
{
    if (!lexer->explainer)
        return lexer_next(lexer);
    explain_new_diagnostics(lexer);
    Token before = lexer->latest;
    GrammarToken token = lexer_next(lexer);
    if (lexer->unit->index)
        index_expanded_token(lexer, &before);
    record_token(lexer, token.number, token.value.TOKEN_IDENTIFIER);
    return token;
}

TokenOrigin lexer_origin(const Lexer *lexer)
{
    const Token *token = &lexer->latest;
    Location written = character_at(token->location);
    TokenOrigin origin = {written, written, written + (Location)token_length(token) - 1,
                          token->kind == TOKEN_IDENTIFIER ? token->name : NULL, token->flags & FROM_MACRO};
    if (origin.is_from_macro) {
        origin.first = lexer->explainer->call_start;
        origin.last = character_at(lexer->scan.location);
    }
    return origin;
}
