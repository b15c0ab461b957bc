/* The clauses of features.def: what each means, and what is said when it fails (section 3.3). */
#include "ir/features.h"

#include "ir/remedy.h"
#include "support/messages/features.h"

typedef enum ClauseKind {
    CLAUSE_END,
    CLAUSE_PROFILES,
    CLAUSE_STAGES,
    CLAUSE_FROM,
    CLAUSE_PROFILED_FROM,
    CLAUSE_NEEDS,
    CLAUSE_DEPRECATED,
    CLAUSE_REMOVED,
    CLAUSE_ONLY_IN_VULKAN,
    CLAUSE_ONLY_IN_SPIRV,
    CLAUSE_NOT_IN_VULKAN,
    CLAUSE_NOT_IN_SPIRV,
    CLAUSE_ALWAYS_IN_SPIRV,
    CLAUSE_IF_STAGE,
    CLAUSE_IF_BEFORE,
    CLAUSE_UNLESS,
    CLAUSE_UNLESS_RELAXED
} ClauseKind;

enum { MOST_CLAUSES = 5, MOST_EXTENSIONS = 5 };

typedef struct Clause {
    uint16_t kind; /* ClauseKind */
    uint16_t set;  /* of profiles or stages; or the ESSL version of IF_BEFORE */
    uint16_t version;
    Extension extensions[MOST_EXTENSIONS + 1];
} Clause;

/* clang-format off */
#define CLAUSE(kind, set, version, ...) {CLAUSE_##kind, (uint16_t)(set), version, {__VA_ARGS__}}
#define PROFILES(set)                   CLAUSE(PROFILES, set, 0, 0)
#define STAGES(set)                     CLAUSE(STAGES, set, 0, 0)
#define FROM(profiles, ...)             CLAUSE(FROM, profiles, __VA_ARGS__, 0)
#define ES_FROM(...)                    FROM(PROFILE_ES, __VA_ARGS__)
#define DESKTOP_FROM(...)               FROM(PROFILE_DESKTOP, __VA_ARGS__)
#define EARLY_FROM(...)                 FROM(PROFILE_NONE, __VA_ARGS__)
#define MODERN_FROM(...)                FROM(PROFILE_MODERN, __VA_ARGS__)
#define PROFILED_FROM(...)              CLAUSE(PROFILED_FROM, PROFILE_DESKTOP, __VA_ARGS__, 0)
#define NEEDS(...)                      CLAUSE(NEEDS, 0, 0, __VA_ARGS__)
#define DEPRECATED(profiles, version)   CLAUSE(DEPRECATED, profiles, version, 0)
#define REMOVED(profiles, version)      CLAUSE(REMOVED, profiles, version, 0)
#define ONLY_IN_VULKAN                  {CLAUSE_ONLY_IN_VULKAN}
#define ONLY_IN_SPIRV                   {CLAUSE_ONLY_IN_SPIRV}
#define NOT_IN_VULKAN                   {CLAUSE_NOT_IN_VULKAN}
#define NOT_IN_SPIRV                    {CLAUSE_NOT_IN_SPIRV}
#define ALWAYS_IN_SPIRV                 {CLAUSE_ALWAYS_IN_SPIRV}
#define IF_STAGE(set)                   CLAUSE(IF_STAGE, set, 0, 0)
#define IF_BEFORE(es, desktop)          CLAUSE(IF_BEFORE, es, desktop, 0)
#define UNLESS(...)                     CLAUSE(UNLESS, 0, 0, __VA_ARGS__)
#define UNLESS_RELAXED                  {CLAUSE_UNLESS_RELAXED}
/* clang-format on */

static const Clause rows[FEATURE_COUNT][MOST_CLAUSES] = {
#define FEATURE(name, words, ...) [FEATURE_##name] = {__VA_ARGS__},
#include "ir/features.def"
#undef FEATURE
};

/* A switch, since a table of pointers would be relocated at every start. */
static const char *words_of(Feature feature)
{
    switch (feature) {
#define FEATURE(name, words, ...) \
    case FEATURE_##name:          \
        return words;
#include "ir/features.def" /* NOLINT(bugprone-branch-clone) */
#undef FEATURE
    default: return "";
    }
}

const char *feature_words(Unit *unit, Feature feature, const char *name)
{
    const char *words = words_of(feature);
    const char *slot = strstr(words, "%s");
    ASSERT(name || !slot);
    return slot ? arena_format(&unit->context->arena, "%.*s%s%s", (int)(slot - words), words, name, slot + 2)
                : words;
}

bool is_of_disabled_extension(const Language *language, Feature feature)
{
    for (const Clause *clause = rows[feature]; clause < rows[feature] + MOST_CLAUSES; clause++)
        if (*clause->extensions)
            return !any_extension_is_on(language, clause->extensions);
    return false;
}

/* Judging. */

static bool any_extension_has(const Language *language, const Extension *extensions, Behavior behavior)
{
    for (; *extensions; extensions++)
        if (language->behavior[*extensions] == behavior)
            return true;
    return false;
}

static Standing legal_if(bool condition)
{
    return condition ? STANDING_LEGAL : STANDING_ILLEGAL;
}

static Standing judge_needs(const Language *language, const Extension *extensions)
{
    if (any_extension_has(language, extensions, BEHAVIOR_ENABLE) ||
        any_extension_has(language, extensions, BEHAVIOR_REQUIRE))
        return STANDING_LEGAL;
    return any_extension_is_on(language, extensions) ? STANDING_WARNED : STANDING_ILLEGAL;
}

static Standing judge_from(const Language *language, const Clause *clause)
{
    if (!(language->profile & clause->set))
        return STANDING_LEGAL;
    if (any_extension_has(language, clause->extensions, BEHAVIOR_WARN))
        return STANDING_WARNED;
    bool lacks_profile = clause->kind == CLAUSE_PROFILED_FROM && language->profile == PROFILE_NONE;
    return legal_if((language->version >= clause->version && !lacks_profile) ||
                    any_extension_is_on(language, clause->extensions));
}

static Standing judge_clause(const Language *language, const Clause *clause)
{
    bool has_reached = language->profile & clause->set && language->version >= clause->version;
    switch (clause->kind) {
    case CLAUSE_PROFILES: return legal_if(language->profile & clause->set);
    case CLAUSE_STAGES: return legal_if(in_stages(language, clause->set));
    case CLAUSE_FROM:
    case CLAUSE_PROFILED_FROM: return judge_from(language, clause);
    case CLAUSE_NEEDS: return judge_needs(language, clause->extensions);
    case CLAUSE_DEPRECATED: return has_reached ? STANDING_WARNED : STANDING_LEGAL;
    case CLAUSE_REMOVED: return legal_if(!has_reached);
    case CLAUSE_ONLY_IN_VULKAN: return legal_if(is_vulkan(language));
    case CLAUSE_ONLY_IN_SPIRV: return legal_if(is_spirv(language));
    case CLAUSE_NOT_IN_VULKAN: return legal_if(!is_vulkan(language) || language->target.vulkan_relaxed);
    case CLAUSE_NOT_IN_SPIRV: return legal_if(!is_spirv(language));
    default: return STANDING_LEGAL;
    }
}

/* Whether this is a clause that confines the next, and rules it out. */
static bool rules_out_next(const Unit *unit, const Clause *clause)
{
    const Language *language = &unit->language;
    switch (clause->kind) {
    case CLAUSE_IF_STAGE: return !in_stages(language, clause->set);
    case CLAUSE_IF_BEFORE: return version_at_least(language, clause->set, clause->version);
    case CLAUSE_UNLESS: return any_extension_is_on(language, clause->extensions);
    case CLAUSE_UNLESS_RELAXED: return unit->options->relaxed_errors;
    default: return false;
    }
}

/* The standing of each of a feature's clauses; legal for those that do not apply. */
static void judge_clauses(const Unit *unit, Feature feature, Standing *standings)
{
    bool is_ruled_out = false, is_waived = false;
    for (int i = 0; i < MOST_CLAUSES; i++) {
        const Clause *clause = &rows[feature][i];
        is_waived |= clause->kind == CLAUSE_ALWAYS_IN_SPIRV && is_spirv(&unit->language);
        standings[i] = is_ruled_out || is_waived ? STANDING_LEGAL : judge_clause(&unit->language, clause);
        is_ruled_out = clause->kind >= CLAUSE_IF_STAGE && (is_ruled_out || rules_out_next(unit, clause));
    }
}

NO_INLINE Standing judge_feature(Unit *unit, Feature feature)
{
    Standing standings[MOST_CLAUSES], worst = STANDING_LEGAL;
    judge_clauses(unit, feature, standings);
    for (int i = 0; i < MOST_CLAUSES; i++)
        worst = MAXIMUM(worst, standings[i]);
    unit->standings[feature] = (uint8_t)worst;
    return worst;
}

/* Reporting. */

/* Imitates WARNINGS_DESPITE_W. */
static void warn_of_use(Unit *unit, Location location, Extension extension, const char *words)
{
    bool suppress = unit->log.suppress_warnings;
    unit->log.suppress_warnings = false;
    if (!extension_is_on(&unit->language, extension))
        log_report(&unit->log, location, WARNING_EXTENSION_NEEDED);
    log_report(&unit->log, location, WARNING_EXTENSION_USED, extension_name(extension), words);
    unit->log.suppress_warnings = suppress;
}

static void report_missing_extensions(Unit *unit, Location location, const Extension *extensions,
                                      const char *words)
{
    if (extensions[1]) {
        Buffer names = {.arena = &unit->context->arena};
        for (const Extension *extension = extensions; *extension; extension++)
            buffer_format(&names, "\n%s", extension_name(*extension));
        log_report(&unit->log, location, ERROR_NO_EXTENSION_REQUESTED, words, buffer_text(&names));
        /* Imitates EXTENSION_LISTS. */
        if (!unit->log.latest && unit->log.most_errors && !unit->log.has_given_up)
            log_report(&unit->log, NO_LOCATION, NOTE_EXTENSION_LIST, names.bytes + 1);
    } else {
        log_report(&unit->log, location, ERROR_EXTENSION_NOT_REQUESTED, words, extension_name(*extensions));
    }
    log_reword(&unit->log, NOTE_EXTENSION_IS_OFF, words);
    suggest_extensions(unit, words, extensions);
}

void require_extensions(Unit *unit, Location location, const Extension *extensions, const char *words)
{
    Standing standing = extensions && *extensions ? judge_needs(&unit->language, extensions) : STANDING_LEGAL;
    if (standing == STANDING_LEGAL)
        return;
    if (standing == STANDING_ILLEGAL && !unit->options->relaxed_errors)
        report_missing_extensions(unit, location, extensions, words);
    for (const Extension *extension = extensions; *extension; extension++)
        if (extension_is_on(&unit->language, *extension) || unit->options->relaxed_errors)
            warn_of_use(unit, location, *extension, words);
}

static void report_profile(Unit *unit, Location location, unsigned profiles, const char *words)
{
    log_report(&unit->log, location, ERROR_WRONG_PROFILE, words, profile_name(unit->language.profile));
    suggest_profiles(unit, words, profiles);
}

static void report_version(Unit *unit, Location location, const Clause *clause, Standing standing,
                           const char *words)
{
    if (standing == STANDING_WARNED) {
        for (const Extension *extension = clause->extensions; *extension; extension++)
            if (unit->language.behavior[*extension] == BEHAVIOR_WARN)
                warn_of_use(unit, location, *extension, words);
    } else if (clause->kind == CLAUSE_PROFILED_FROM && unit->language.profile == PROFILE_NONE) {
        report_profile(unit, location, PROFILE_MODERN, words);
    } else {
        log_report(&unit->log, location, ERROR_WRONG_VERSION, words);
        suggest_version(unit, words, clause->version);
        suggest_extensions(unit, words, clause->extensions);
    }
}

static void report_retirement(Unit *unit, Location location, const Clause *clause, const char *words)
{
    const Language *language = &unit->language;
    if (clause->kind == CLAUSE_REMOVED) {
        log_report(&unit->log, location, ERROR_REMOVED, words, profile_name(language->profile),
                   clause->version);
        if (!is_es(language) && !is_spirv(language))
            suggest_profiles(unit, words, PROFILE_COMPATIBILITY & ~clause->set);
    } else if (unit->options->forward_compatible) {
        log_report(&unit->log, location, ERROR_DEPRECATED, words);
    } else {
        log_report(&unit->log, location, WARNING_DEPRECATED, words, clause->version);
    }
}

static void report_clause(Unit *unit, Location location, const Clause *clause, Standing standing,
                          const char *words)
{
    Log *log = &unit->log;
    switch (clause->kind) {
    case CLAUSE_PROFILES: report_profile(unit, location, clause->set, words); break;
    case CLAUSE_FROM:
    case CLAUSE_PROFILED_FROM: report_version(unit, location, clause, standing, words); break;
    case CLAUSE_NEEDS: require_extensions(unit, location, clause->extensions, words); break;
    case CLAUSE_DEPRECATED:
    case CLAUSE_REMOVED: report_retirement(unit, location, clause, words); break;
    case CLAUSE_STAGES:
        log_report(log, location, ERROR_WRONG_STAGE, words, stage_name(unit->language.stage));
        suggest_stages(unit, words, clause->set);
        break;
    case CLAUSE_ONLY_IN_VULKAN:
        log_report(log, location, ERROR_ONLY_IN_VULKAN, words);
        log_note(log, NO_LOCATION, NOTE_NEEDS_VULKAN, words);
        break;
    case CLAUSE_ONLY_IN_SPIRV:
        log_report(log, location, ERROR_ONLY_IN_SPIRV, words);
        log_note(log, NO_LOCATION, NOTE_NEEDS_SPIRV, words);
        break;
    case CLAUSE_NOT_IN_VULKAN:
        log_report(log, location, ERROR_NOT_IN_VULKAN, words);
        log_note(log, NO_LOCATION, NOTE_RELAXED_RULES_ALLOW);
        break;
    default: log_report(log, location, ERROR_NOT_IN_SPIRV, words); break;
    }
}

NO_INLINE void report_feature(Unit *unit, Location location, Feature feature, const char *name)
{
    if (standing_of(unit, feature) == STANDING_LEGAL)
        return;
    Standing standings[MOST_CLAUSES];
    judge_clauses(unit, feature, standings);
    const char *words = feature_words(unit, feature, name);
    /* People are spared the warning that something is deprecated, where it is also removed. */
    Standing least = unit->log.explains ? standing_of(unit, feature) : STANDING_WARNED;
    for (int i = 0; i < MOST_CLAUSES; i++)
        if (standings[i] >= least)
            report_clause(unit, location, &rows[feature][i], standings[i], words);
}
