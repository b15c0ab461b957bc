/* Notes that say what would give a shader a built-in function that it lacks. */
#include "semantic/builtins/functions.h"

#include "support/messages/builtin_calls.h"
#include "support/messages/features.h"

typedef struct Question {
    Log *log;
    const Name *name;
    Nodes arguments;
} Question;

static bool exists_in(const Question *question, const Language *language)
{
    return builtin_exists_in(language, question->name, question->arguments);
}

static bool suggest_version(const Question *question, Language language)
{
    static const int es_versions[] = {300, 310, 320, 0};
    static const int desktop_versions[] = {120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460, 0};
    int current = language.version;
    for (const int *version = is_es(&language) ? es_versions : desktop_versions; *version; version++) {
        language.version = *version;
        if (*version > current && exists_in(question, &language)) {
            log_note(question->log, NO_LOCATION, NOTE_BUILTIN_FROM_VERSION, question->name->text, *version,
                     is_es(&language) ? " es" : "");
            return true;
        }
    }
    return false;
}

static bool suggest_compatibility(const Question *question, Language language)
{
    if (language.profile != PROFILE_CORE)
        return false;
    language.profile = PROFILE_COMPATIBILITY;
    if (!exists_in(question, &language))
        return false;
    log_note(question->log, NO_LOCATION, NOTE_NEEDS_COMPATIBILITY, question->name->text, language.version);
    return true;
}

static bool suggest_target(const Question *question, Language language)
{
    bool was_spirv = is_spirv(&language);
    language.target = was_spirv ? (Target){0} : (Target){.spirv = SPIRV_1_0, .vulkan = 10};
    if (!exists_in(question, &language))
        return false;
    if (was_spirv)
        log_note(question->log, NO_LOCATION, NOTE_BUILTIN_NOT_IN_SPIRV, question->name->text);
    else
        log_note(question->log, NO_LOCATION, NOTE_NEEDS_VULKAN, question->name->text);
    return true;
}

static bool suggest_stages(const Question *question, Language language)
{
    Buffer stages = {.arena = question->log->arena};
    for (language.stage = 0; language.stage < STAGE_COUNT; language.stage++)
        if (exists_in(question, &language))
            buffer_format(&stages, "%s%s", stages.length ? ", " : "", stage_name(language.stage));
    if (stages.length)
        log_note(question->log, NO_LOCATION, NOTE_NEEDS_STAGE, question->name->text, buffer_text(&stages));
    return stages.length > 0;
}

bool explain_absent_builtin(Sema *sema, const Name *name, Nodes arguments)
{
    const Question question = {&sema->unit->log, name, arguments};
    const Language *language = sema->language;
    return !exists_in(&question, language) &&
           (suggest_version(&question, *language) || suggest_stages(&question, *language) ||
            suggest_target(&question, *language) || suggest_compatibility(&question, *language));
}
