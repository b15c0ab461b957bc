/* Notes that say what would make a feature legal. */
#include "ir/remedy.h"

#include "support/messages/features.h"

void suggest_version(Unit *unit, const char *feature, int version)
{
    if (version < NEVER)
        log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_VERSION, feature, version,
                 is_es(&unit->language) ? " es" : "");
}

/* An extension that the language advertises is better than one that it does not, and one that all
 * vendors share better than one vendor's. */
static int merit_of(const Language *language, Extension extension)
{
    static const char shared_prefixes[][8] = {"GL_EXT_", "GL_KHR_", "GL_ARB_", "GL_OES_"};
    const ExtensionRow *row = extension_row(extension);
    int merit = 2 * version_at_least(language, row->es_macro, row->desktop_macro);
    for (size_t i = 0; i < COUNT_OF(shared_prefixes); i++)
        merit += strncmp(row->name, shared_prefixes[i], strlen(shared_prefixes[i])) == 0;
    return merit;
}

static void add_to_list(Buffer *list, const char *item)
{
    buffer_add(list, list->length ? ", " : "");
    buffer_add(list, item);
}

void suggest_extensions(Unit *unit, const char *feature, const Extension *extensions)
{
    if (!log_wants_notes(&unit->log) || !extensions || !*extensions)
        return;
    Extension best = *extensions;
    for (const Extension *extension = extensions; *extension; extension++)
        if (merit_of(&unit->language, *extension) > merit_of(&unit->language, best))
            best = *extension;
    log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_EXTENSION, feature, extension_name(best));
    log_insertion(&unit->log, unit->after_version ? unit->after_version : unit->source->start,
                  arena_format(&unit->context->arena, "#extension %s : enable\n", extension_name(best)));

    Buffer others = {.arena = &unit->context->arena};
    for (; *extensions; extensions++)
        if (*extensions != best)
            add_to_list(&others, extension_name(*extensions));
    if (others.length)
        log_note(&unit->log, NO_LOCATION, NOTE_OTHER_EXTENSIONS, buffer_text(&others));
}

void suggest_profiles(Unit *unit, const char *feature, unsigned profiles)
{
    Log *log = &unit->log;
    if (profiles == PROFILE_ES)
        log_note(log, NO_LOCATION, NOTE_ONLY_IN_ES, feature);
    else if (is_es(&unit->language))
        log_note(log, NO_LOCATION, NOTE_ONLY_ON_DESKTOP, feature);
    else if (profiles & PROFILE_CORE)
        log_note(log, NO_LOCATION, NOTE_NEEDS_PROFILE, feature);
    else if (profiles & PROFILE_COMPATIBILITY)
        log_note(log, NO_LOCATION, NOTE_NEEDS_COMPATIBILITY, feature, MAXIMUM(unit->language.version, 150));
}

void suggest_stages(Unit *unit, const char *feature, unsigned stages)
{
    if (!log_wants_notes(&unit->log))
        return;
    Buffer names = {.arena = &unit->context->arena};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (stages >> stage & 1)
            add_to_list(&names, stage_name(stage));
    if (names.length)
        log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_STAGE, feature, buffer_text(&names));
}
