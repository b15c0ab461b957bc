/* #define and #undef (section 3.3). */
#include "lexer/preprocessor.h"

typedef VECTOR(Name *) Parameters;

static void check_underscores(Lexer *lexer, const Token *token, const char *directive)
{
    const Language *language = &lexer->unit->language;
    const Name *name = token->name;
    bool is_predefined =
        name_is(name, "__LINE__") || name_is(name, "__FILE__") || name_is(name, "__VERSION__");
    if (is_predefined && version_at_least(language, 300, NEVER))
        REPORT(lexer, token->location, ERROR_MACRO_PREDEFINED, directive, name->text);
    else if (!version_at_least(language, 300, 0) && !lexer->unit->options->relaxed_errors)
        REPORT(lexer, token->location, ERROR_MACRO_WITH_UNDERSCORES, directive, name->text);
    else
        REPORT(lexer, token->location, WARNING_MACRO_WITH_UNDERSCORES, directive, name->text);
}

/* Headers of SPIR-V intrinsics stand in for extensions, so they may use the reserved names. */
static void check_reserved_name(Lexer *lexer, const Token *token, const char *directive)
{
    const Name *name = token->name;
    bool may_use_reserved = extension_is_on(&lexer->unit->language, GL_EXT_spirv_intrinsics);
    if (name_starts_with(name, "GL_") && !may_use_reserved)
        REPORT(lexer, token->location, ERROR_MACRO_NAMED_GL, directive, name->text);
    else if (name_is(name, "defined") && lexer->unit->options->relaxed_errors)
        REPORT(lexer, token->location, WARNING_MACRO_NAMED_DEFINED, directive);
    else if (name_is(name, "defined"))
        REPORT(lexer, token->location, ERROR_MACRO_NAMED_DEFINED, directive);
    else if (name_has_double_underscore(name) && !may_use_reserved)
        check_underscores(lexer, token, directive);
}

/* __LINE__, __FILE__ and __VERSION__ keep their meaning whatever the shader says. */
static void set_macro(Lexer *lexer, Name *name, Macro *macro)
{
    const Macro *old = macro_named(lexer, name);
    if (!old || old->kind == MACRO_OBJECT || old->kind == MACRO_FUNCTION)
        name->meaning.macro = macro;
}

/* -1 for a name that is no parameter. */
static int parameter_position(Name *const *parameters, uint32_t count, const Name *name)
{
    for (uint32_t i = 0; i < count; i++)
        if (parameters[i] == name)
            return (int)i;
    return -1;
}

static void add_parameter(Lexer *lexer, Parameters *parameters, const Token *token)
{
    VECTOR_PUSH(lexer->arena, *parameters, token->name);
    if (UNLIKELY(lexer->unit->index))
        index_macro_parameter(lexer, token);
}

/* From the opening parenthesis to the token after the closing one. */
static bool read_parameters(Lexer *lexer, Token *token, Macro *macro)
{
    Parameters parameters = {0};
    do {
        read_token(lexer, token);
        if (token->kind == TOKEN_RIGHT_PAREN && !parameters.count)
            break;
        if (token->kind != TOKEN_IDENTIFIER) {
            REPORT(lexer, token->location, ERROR_BAD_MACRO_PARAMETER);
            return false;
        }
        if (parameters.count == MOST_MACRO_PARAMETERS)
            EXCEED_CAPACITY(lexer, MOST_MACRO_PARAMETERS);
        else if (parameter_position(parameters.items, parameters.count, token->name) >= 0)
            REPORT(lexer, token->location, ERROR_REPEATED_MACRO_PARAMETER);
        else
            add_parameter(lexer, &parameters, token);
        read_token(lexer, token);
    } while (token->kind == TOKEN_COMMA);
    if (token->kind != TOKEN_RIGHT_PAREN) {
        REPORT(lexer, token->location, ERROR_UNCLOSED_MACRO_PARAMETERS);
        return false;
    }
    macro->kind = MACRO_FUNCTION;
    macro->parameters = parameters.items;
    macro->parameter_count = (uint16_t)parameters.count;
    read_token(lexer, token);
    return true;
}

/* What touches the macro's name. The reference ignores `#define A+1`, which C++ allows, after a warning. */
static bool read_head(Lexer *lexer, Token *token, Macro *macro)
{
    if (token->flags & AFTER_SPACE || token_ends_line(token))
        return true;
    if (token->kind == TOKEN_LEFT_PAREN)
        return read_parameters(lexer, token, macro);
    REPORT(lexer, token->location, WARNING_MACRO_WITHOUT_SPACE);
    return token->kind != PP_HASH;
}

static void require_macro_operator(Lexer *lexer, Location location, Feature feature)
{
    if (!lexer->scan.only_preprocessing)
        check_feature(lexer->unit, location, feature, NULL);
}

/* For the # signs before the token that the body has just got: one stringifies it, and each pair is a paste.
 */
static bool apply_operator(Lexer *lexer, Macro *macro, uint32_t hashes)
{
    Token token = VECTOR_POP(lexer->body);
    if (hashes == 1) {
        require_macro_operator(lexer, token.location, FEATURE_STRINGIFY);
        if (token.kind != PP_PARAMETER) {
            REPORT(lexer, token.location, ERROR_STRINGIFY_WITHOUT_PARAMETER);
            return false;
        }
        token.kind = PP_STRINGIFY;
    } else if (hashes % 2) {
        REPORT(lexer, token.location, ERROR_PASTE_AND_STRINGIFY);
        return false;
    } else {
        require_macro_operator(lexer, token.location, FEATURE_PASTING);
    }
    for (; hashes >= 2; hashes -= 2)
        VECTOR_PUSH(lexer->arena, lexer->body, (Token){PP_PASTE, 0, 2, token.location, .text = "##"});
    VECTOR_PUSH(lexer->arena, lexer->body, token);
    macro->has_operators = true;
    return true;
}

static void add_to_body(Lexer *lexer, const Macro *macro, const Token *token)
{
    int position = token->kind == TOKEN_IDENTIFIER
                       ? parameter_position(macro->parameters, macro->parameter_count, token->name)
                       : -1;
    VECTOR_PUSH(lexer->arena, lexer->body,
                (Token){position < 0 ? token->kind : PP_PARAMETER, token->flags | FROM_BODY,
                        position < 0 ? token->length : (uint16_t)position, token->location,
                        .text = token->text});
}

static bool read_body(Lexer *lexer, Token *token, Macro *macro)
{
    lexer->body.count = 0;
    uint32_t hashes = 0;
    for (; !token_ends_line(token); read_token(lexer, token)) {
        if (token->kind == PP_HASH) {
            hashes++;
            continue;
        }
        add_to_body(lexer, macro, token);
        if (hashes && !apply_operator(lexer, macro, hashes))
            return false;
        hashes = 0;
    }
    if (hashes)
        REPORT(lexer, token->location, ERROR_MACRO_ENDS_IN_HASH);
    macro->body = arena_copy(lexer->arena, lexer->body.items, lexer->body.count * sizeof(Token));
    macro->body_length = lexer->body.count;
    return true;
}

static bool same_spelling(const Token *a, const Token *b)
{
    if (a->kind != b->kind)
        return false;
    if (token_has_name(a) || a->kind == PP_PARAMETER || a->kind == PP_STRINGIFY)
        return a->name == b->name;
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

/* White space between the tokens counts, but not its kind or length (C++ 16.3). */
static bool same_bodies(const Macro *a, const Macro *b)
{
    if (a->body_length != b->body_length)
        return false;
    for (uint32_t i = 0; i < a->body_length; i++)
        if (!same_spelling(&a->body[i], &b->body[i]) ||
            (i && (a->body[i].flags ^ b->body[i].flags) & AFTER_SPACE))
            return false;
    return true;
}

static void check_redefinition(Lexer *lexer, const Token *name, const Macro *old, const Macro *macro)
{
    const char *text = name->name->text;
    if (old->kind != MACRO_OBJECT && old->kind != MACRO_FUNCTION)
        return;
    if (old->kind != macro->kind) {
        REPORT(lexer, name->location, ERROR_MACRO_CHANGES_KIND, text);
        return;
    }
    if (old->parameter_count != macro->parameter_count) {
        REPORT(lexer, name->location, ERROR_MACRO_CHANGES_ARITY, text);
        return;
    }
    if (old->parameter_count &&
        memcmp(old->parameters, macro->parameters, old->parameter_count * sizeof(Name *)) != 0)
        REPORT(lexer, name->location, ERROR_MACRO_CHANGES_PARAMETERS, text);
    if (!same_bodies(old, macro))
        REPORT(lexer, name->location, ERROR_MACRO_CHANGES_BODY, text);
}

void define_directive(Lexer *lexer, Token *token)
{
    read_token(lexer, token);
    if (token->kind != TOKEN_IDENTIFIER) {
        REPORT(lexer, token->location, ERROR_MACRO_NAME_MISSING, "#define");
        return;
    }
    Token name = *token;
    if (lexer->file != lexer->preamble)
        check_reserved_name(lexer, &name, "#define");

    Macro macro = {.kind = MACRO_OBJECT, .location = name.location};
    read_token(lexer, token);
    if (!read_head(lexer, token, &macro) || !read_body(lexer, token, &macro))
        return;
    const Macro *old = macro_named(lexer, name.name);
    uint32_t errors_before = lexer->unit->log.error_count;
    if (old)
        check_redefinition(lexer, &name, old, &macro);
    if (old && old->location && lexer->unit->log.error_count != errors_before)
        NOTE(lexer, old->location, NOTE_EARLIER_DEFINITION, name.name->text);
    Macro *kept = COPY(lexer->arena, Macro, &macro);
    set_macro(lexer, name.name, kept);
    if (UNLIKELY(lexer->unit->index))
        index_definition(lexer, &name, kept, lexer->hash);
}

void undef_directive(Lexer *lexer, Token *token)
{
    read_token(lexer, token);
    if (token->kind != TOKEN_IDENTIFIER) {
        REPORT(lexer, token->location, ERROR_MACRO_NAME_MISSING, "#undef");
        return;
    }
    check_reserved_name(lexer, token, "#undef");
    if (UNLIKELY(lexer->unit->index))
        index_macro_test(lexer, token);
    set_macro(lexer, token->name, NULL);
    read_token(lexer, token);
    if (token->kind != PP_NEWLINE)
        REPORT(lexer, token->location, ERROR_TOKENS_AFTER_UNDEF);
}
