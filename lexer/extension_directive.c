/* #extension (section 3.3). */
#include "lexer/preprocessor.h"
#include "support/messages/features.h"

static const char behavior_names[][8] = {
    [BEHAVIOR_DISABLE] = "disable",
    [BEHAVIOR_WARN] = "warn",
    [BEHAVIOR_ENABLE] = "enable",
    [BEHAVIOR_REQUIRE] = "require",
};

static void check_extension(Unit *unit, Location location, Extension extension, Behavior behavior)
{
    const ExtensionRow *row = extension_row(extension);
    if (row->is_mesh_shading)
        check_feature(unit, location, FEATURE_MESH_EXTENSION, row->name);
    if (row->excludes && extension_is_on(&unit->language, row->excludes))
        log_report(&unit->log, location, ERROR_EXTENSIONS_EXCLUDE, extension_name(row->excludes), row->name);
    if (behavior >= BEHAVIOR_ENABLE && unit->language.target.spirv < row->least_spirv) {
        log_report(&unit->log, location, ERROR_WRONG_SPIRV_VERSION, row->name);
        log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_SPIRV_VERSION, row->name,
                 (int)(row->least_spirv >> 8 & 0xFF));
    }
}

static void set_behavior(Language *language, Extension extension, Behavior behavior)
{
    for (; extension; extension = extension_row(extension)->implies) {
        language->behavior[extension] = (uint8_t)behavior;
        language->requested[extension] |= behavior != BEHAVIOR_DISABLE;
    }
}

static void set_behavior_of_parts(Language *language, Extension pack, Behavior behavior)
{
    for (int part = NO_EXTENSION + 1; part < EXTENSION_COUNT; part++)
        if (extension_row(part)->part_of == pack)
            set_behavior(language, part, behavior);
}

/* Imitates NO_CHECKS_WHEN_PREPROCESSING. */
static void apply_behavior(Lexer *lexer, Name *name, Behavior behavior)
{
    Unit *unit = lexer->unit;
    Location location = lexer->scan.location;
    bool checks = !lexer->scan.only_preprocessing;
    Extension extension = find_extension(name->text);
    if (extension && !(extension_row(extension)->is_only_for_checks && is_spirv(&unit->language))) {
        if (checks)
            check_extension(unit, location, extension, behavior);
        set_behavior(&unit->language, extension, behavior);
        if (behavior != BEHAVIOR_DISABLE)
            supply_extension_macro(lexer, name, extension);
        if (extension_row(extension)->is_pack)
            set_behavior_of_parts(&unit->language, extension, behavior);
    } else if (name_is(name, "all")) {
        if (behavior < BEHAVIOR_ENABLE)
            memset(unit->language.behavior + 1, (int)behavior, EXTENSION_COUNT - 1);
        else if (checks)
            log_report(&lexer->unit->log, location, ERROR_ENABLING_ALL);
    } else if (behavior != BEHAVIOR_REQUIRE) {
        log_report_as(&unit->log, SEVERITY_WARNING, location, ERROR_UNKNOWN_EXTENSION, name->text);
    } else if (checks) {
        log_report(&lexer->unit->log, location, ERROR_UNKNOWN_EXTENSION, name->text);
    }
    forget_standings(unit);
}

static void apply_named_behavior(Lexer *lexer, Name *extension, const Name *behavior)
{
    for (size_t i = 0; i < COUNT_OF(behavior_names); i++) {
        if (name_is(behavior, behavior_names[i])) {
            apply_behavior(lexer, extension, (Behavior)i);
            return;
        }
    }
    if (!lexer->scan.only_preprocessing)
        log_report(&lexer->unit->log, lexer->scan.location, ERROR_UNKNOWN_BEHAVIOR, behavior->text);
}

void extension_directive(Lexer *lexer, Token *token)
{
    Location location = token->location;
    read_token(lexer, token);
    if (token->kind == PP_NEWLINE) {
        REPORT(lexer, token->location, ERROR_EXTENSION_WITHOUT_NAME);
        return;
    }
    if (token->kind != TOKEN_IDENTIFIER)
        REPORT(lexer, token->location, ERROR_BAD_EXTENSION_NAME);
    Name *name = intern_bytes(lexer->unit->context, token->kind == PP_END ? "" : token_text(token),
                              token_has_name(token) || token_is_number(token) ? token_length(token) : 0);
    read_token(lexer, token);
    if (token->kind != TOKEN_COLON) {
        REPORT(lexer, token->location, ERROR_EXTENSION_WITHOUT_COLON);
        return;
    }
    read_token(lexer, token);
    if (token->kind != TOKEN_IDENTIFIER) {
        REPORT(lexer, token->location, ERROR_EXTENSION_WITHOUT_BEHAVIOR);
        return;
    }
    apply_named_behavior(lexer, name, token->name);
    print_directive(lexer, location, "#extension %s : %s", name->text, token->name->text);
    read_token(lexer, token);
    if (token->kind != PP_NEWLINE)
        REPORT(lexer, token->location, ERROR_TOKENS_AFTER_BEHAVIOR);
}
