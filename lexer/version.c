/* #version (section 3.3).
 *
 * The version decides what the tokens are, so it is found in the raw text first. A wrong one is
 * reported and replaced by the nearest that would do, and the shader is then compiled as that. */
#include "lexer/preprocessor.h"

/* Finding it. */

typedef struct Cursor {
    const char *at, *end;
} Cursor;

typedef struct Declared {
    int version;     /* 0 if there is no #version */
    Profile profile; /* PROFILE_NONE if none is named */
    bool is_after_line, is_after_token;
} Declared;

static bool is_at(const Cursor *cursor, const char *characters)
{
    return cursor->at != cursor->end && *cursor->at && strchr(characters, *cursor->at);
}

static bool take(Cursor *cursor, const char *text)
{
    size_t length = strlen(text);
    if ((size_t)(cursor->end - cursor->at) < length || memcmp(cursor->at, text, length) != 0)
        return false;
    cursor->at += length;
    return true;
}

static void skip_any(Cursor *cursor, const char *characters)
{
    while (is_at(cursor, characters))
        cursor->at++;
}

static void skip_rest_of_line(Cursor *cursor)
{
    while (cursor->at != cursor->end && *cursor->at != '\n' && *cursor->at != '\r')
        cursor->at++;
}

static bool skip_block_comment(Cursor *cursor)
{
    if (!take(cursor, "/*"))
        return false;
    while (cursor->at != cursor->end && !(*cursor->at == '*' && take(cursor, "*/")))
        cursor->at++;
    return true;
}

static void skip_blanks(Cursor *cursor)
{
    do
        skip_any(cursor, " \t\v\f");
    while (skip_block_comment(cursor));
}

static bool skip_line_comment(Cursor *cursor)
{
    if (!take(cursor, "//"))
        return false;
    for (;;) {
        skip_rest_of_line(cursor);
        if (cursor->at[-1] != '\\' || !(take(cursor, "\r\n") || take(cursor, "\n") || take(cursor, "\r")))
            return true;
    }
}

static void skip_blank_lines(Cursor *cursor)
{
    do
        skip_any(cursor, " \t\v\f\r\n");
    while (skip_block_comment(cursor) || skip_line_comment(cursor));
}

static Profile profile_spelled(const char *text, size_t length)
{
    static const Profile profiles[] = {PROFILE_CORE, PROFILE_COMPATIBILITY, PROFILE_ES};
    for (size_t i = 0; i < COUNT_OF(profiles); i++)
        if (strlen(profile_name(profiles[i])) == length &&
            memcmp(profile_name(profiles[i]), text, length) == 0)
            return profiles[i];
    return PROFILE_NONE;
}

/* Imitates LONG_PROFILE. */
static bool read_version_line(Cursor *cursor, Declared *declared)
{
    if (!take(cursor, "#"))
        return false;
    skip_blanks(cursor);
    if (!take(cursor, "version"))
        return false;
    skip_blanks(cursor);
    int version = 0;
    for (; is_at(cursor, "0123456789"); cursor->at++)
        version = MINIMUM(10 * version + digit_value(*cursor->at), NEVER - 1);
    skip_blanks(cursor);
    const char *word = cursor->at;
    while (cursor->at != cursor->end && !is_at(cursor, " \t\v\f\r\n/"))
        cursor->at++;
    size_t length = (size_t)(cursor->at - word);
    if (!version)
        return false;
    if (length > strlen(profile_name(PROFILE_COMPATIBILITY)))
        declared->is_after_line = declared->is_after_token = true;
    declared->version = version;
    declared->profile = profile_spelled(word, length);
    return true;
}

static Declared find_version(const char *text, size_t length)
{
    Declared declared = {.profile = PROFILE_NONE};
    Cursor cursor = {text, text + length};
    skip_any(&cursor, " \t");
    const char *first = cursor.at;
    for (skip_blank_lines(&cursor); cursor.at != cursor.end; skip_blank_lines(&cursor)) {
        declared.is_after_line = cursor.at != first;
        if (read_version_line(&cursor, &declared))
            return declared;
        declared.is_after_token = true;
        skip_rest_of_line(&cursor);
    }
    return (Declared){.profile = PROFILE_NONE};
}

/* Correcting it. */

#define REPORT_VERSION(unit, ...) report_of_text(unit, NO_LOCATION, __VA_ARGS__)

static bool is_es_3(int version)
{
    return version == 300 || version == 310 || version == 320;
}

static Profile settled_profile(Unit *unit, int version, Profile named)
{
    if (is_es_3(version)) {
        if (named == PROFILE_NONE)
            REPORT_VERSION(unit, ERROR_ES_PROFILE_MISSING);
        else if (named != PROFILE_ES)
            REPORT_VERSION(unit, ERROR_ES_PROFILE_ONLY);
        return PROFILE_ES;
    }
    if (version < 150) {
        if (named != PROFILE_NONE)
            REPORT_VERSION(unit, ERROR_PROFILE_TOO_EARLY);
        return version == 100 ? PROFILE_ES : PROFILE_NONE;
    }
    if (named == PROFILE_ES)
        REPORT_VERSION(unit, ERROR_ES_PROFILE_UNAVAILABLE);
    return named == PROFILE_COMPATIBILITY ? named : PROFILE_CORE;
}

static void check_version_exists(Unit *unit)
{
    static const int16_t desktop_versions[] = {110, 120, 130, 140, 150, 330, 400,
                                               410, 420, 430, 440, 450, 460};
    Language *language = &unit->language;
    if (is_es(language))
        return;
    for (size_t i = 0; i < COUNT_OF(desktop_versions); i++)
        if (language->version == desktop_versions[i])
            return;
    REPORT_VERSION(unit, ERROR_UNSUPPORTED_VERSION);
    language->version = 450;
    language->profile = PROFILE_CORE;
}

/* Imitates CORE_AFTER_BAD_PROFILE. */
static void require_graphics_stage(Unit *unit, const char *stage, int desktop_replacement)
{
    Language *language = &unit->language;
    if (version_at_least(language, 310, 150))
        return;
    REPORT_VERSION(unit, ERROR_VERSION_LACKS_GRAPHICS_STAGE, stage);
    language->version = is_es(language) ? 310 : desktop_replacement;
    language->profile = PROFILE_CORE;
}

static void require_later_stage(Unit *unit, const char *stage, int es, int desktop)
{
    Language *language = &unit->language;
    if (version_at_least(language, es, desktop))
        return;
    REPORT_VERSION(unit, ERROR_VERSION_LACKS_STAGE, stage, es, desktop);
    language->version = is_es(language) ? es : desktop;
}

static void check_version_has_stage(Unit *unit)
{
    Language *language = &unit->language;
    if (in_stages(language, IN_GEOMETRY)) {
        require_graphics_stage(unit, "geometry", 150);
    } else if (in_stages(language, IN_TESSELLATION)) {
        require_graphics_stage(unit, "tessellation", 400);
    } else if (in_stages(language, IN_COMPUTE)) {
        require_later_stage(unit, "compute", 310, 420);
    } else if (in_stages(language, IN_MESH | IN_TASK)) {
        require_later_stage(unit, "mesh/task", 320, 450);
    } else if (in_stages(language, IN_RAY_TRACING) && !version_at_least(language, NEVER, 460)) {
        REPORT_VERSION(unit, ERROR_VERSION_LACKS_RAY_TRACING);
        language->version = 460;
    }
}

static void check_version_has_spirv(Unit *unit)
{
    Language *language = &unit->language;
    if (language->profile == PROFILE_COMPATIBILITY) {
        if (unit->options->refuses_compatibility)
            REPORT_VERSION(unit, ERROR_COMPATIBILITY_IN_SPIRV);
        else
            log_quirk(&unit->log, unit, NO_LOCATION, QUIRK_COMPATIBILITY_PROFILE);
    } else if (!version_at_least(language, 310, 0)) {
        REPORT_VERSION(unit, ERROR_ES_VERSION_LACKS_SPIRV);
        language->version = 310;
    } else if (is_vulkan(language) && !version_at_least(language, 0, 140)) {
        REPORT_VERSION(unit, ERROR_VERSION_LACKS_SPIRV, "Vulkan", 140);
        language->version = 140;
    } else if (language->target.opengl && !version_at_least(language, 0, 330)) {
        REPORT_VERSION(unit, ERROR_VERSION_LACKS_SPIRV, "OpenGL", 330);
        language->version = 330;
    }
}

/* What the options make of the shader's own version and profile. */
static Declared apply_options(Unit *unit, Declared declared)
{
    const Options *options = unit->options;
    int version = options->default_version ? options->default_version : 100;
    Profile profile = options->default_profile ? options->default_profile : PROFILE_NONE;
    if (options->force_default_version) {
        if (declared.version && (declared.version != version || declared.profile != profile))
            REPORT_VERSION(unit, WARNING_VERSION_FORCED, version, profile_name(profile), declared.version,
                           profile_name(declared.profile));
        declared.version = version;
        declared.profile = profile;
    }
    if (options->forced_version || declared.version)
        version = options->forced_version ? options->forced_version : declared.version;
    if (!declared.version && options->forced_version && is_es_3(version))
        declared.profile = PROFILE_ES;
    unit->language.version = version;
    return declared;
}

void settle_version(Lexer *lexer, const char *text, size_t length)
{
    Unit *unit = lexer->unit;
    const Options *options = unit->options;
    Language *language = &unit->language;
    uint32_t errors_before = unit->log.error_count;
    Declared declared = apply_options(unit, find_version(text, length));
    language->profile = settled_profile(unit, language->version, declared.profile);
    check_version_exists(unit);
    check_version_has_stage(unit);

    bool is_first = declared.version ? !declared.is_after_line : options->forced_version != 0;
    bool is_late_for_es = !is_first && version_at_least(language, 300, NEVER);
    if (is_late_for_es)
        REPORT_VERSION(unit, ERROR_ES_VERSION_NOT_FIRST);
    if (is_spirv(language))
        check_version_has_spirv(unit);
    unit->log.error_count = MINIMUM(unit->log.error_count, errors_before + 1); /* they count as one */

    lexer->expects_version = declared.version && !is_late_for_es;
    if (lexer->expects_version && declared.is_after_token) {
        lexer->expects_version = options->relaxed_errors;
        if (options->relaxed_errors)
            REPORT(lexer, UNKNOWN_LOCATION, WARNING_TOKENS_BEFORE_VERSION);
    }
}

/* The directive, which by now only needs checking. */

void version_directive(Lexer *lexer, Token *token)
{
    Location location = token->location;
    read_token(lexer, token);
    if (!lexer->expects_version)
        REPORT(lexer, token->location, ERROR_VERSION_NOT_FIRST);
    lexer->expects_version = false;
    int32_t version = 0;
    if (!read_int(lexer, token, &version))
        REPORT(lexer, token->location, ERROR_VERSION_WITHOUT_NUMBER);
    if (token->kind != PP_NEWLINE)
        read_token(lexer, token);
    if (token->kind == PP_NEWLINE) {
        print_directive(lexer, location, "#version %d", version);
        return;
    }
    if (token->kind == TOKEN_IDENTIFIER &&
        profile_spelled(token->name->text, token->name->length) != PROFILE_NONE)
        print_directive(lexer, location, "#version %d %s", version, token->name->text);
    else
        REPORT(lexer, token->location, ERROR_BAD_PROFILE);
    read_token(lexer, token);
    if (token->kind != PP_NEWLINE)
        REPORT(lexer, token->location, ERROR_TOKENS_AFTER_PROFILE);
}
