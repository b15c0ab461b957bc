/* Gates on language features (section 3.3). */
#include "ir/feature.h"

#include "ir/remedy.h"
#include "support/messages/features.h"

static bool in_profiles(const Unit *unit, unsigned profiles)
{
    return unit->language.profile & profiles;
}

void require_profile(Unit *unit, Location location, unsigned profiles, const char *feature)
{
    if (in_profiles(unit, profiles))
        return;
    log_report(&unit->log, location, ERROR_WRONG_PROFILE, feature, profile_name(unit->language.profile));
    suggest_profiles(unit, feature, profiles);
}

/* The reference gives the warnings about extensions even under -w. */
static void warn_of_use(Unit *unit, Location location, Extension extension, const char *feature)
{
    bool suppress = unit->log.suppress_warnings;
    unit->log.suppress_warnings = false;
    if (!extension_is_on(&unit->language, extension))
        log_report(&unit->log, location, WARNING_EXTENSION_NEEDED);
    log_report(&unit->log, location, WARNING_EXTENSION_USED, extension_name(extension), feature);
    unit->log.suppress_warnings = suppress;
}

void require_version(Unit *unit, Location location, unsigned profiles, int version,
                     const Extension *extensions, const char *feature)
{
    if (!in_profiles(unit, profiles))
        return;
    for (const Extension *extension = extensions; extension && *extension; extension++)
        if (unit->language.behavior[*extension] == BEHAVIOR_WARN)
            warn_of_use(unit, location, *extension, feature);
    if (unit->language.version >= version || any_extension_is_on(&unit->language, extensions))
        return;
    log_report(&unit->log, location, ERROR_WRONG_VERSION, feature);
    suggest_version(unit, feature, version);
    suggest_extensions(unit, feature, extensions);
}

bool extensions_allow(Unit *unit, Location location, const Extension *extensions, const char *feature)
{
    if (!extensions || !*extensions)
        return true;
    for (const Extension *extension = extensions; *extension; extension++)
        if (unit->language.behavior[*extension] >= BEHAVIOR_ENABLE)
            return true;
    bool warned = false;
    for (const Extension *extension = extensions; *extension; extension++) {
        if (extension_is_on(&unit->language, *extension) || unit->options->relaxed_errors) {
            warn_of_use(unit, location, *extension, feature);
            warned = true;
        }
    }
    return warned;
}

void require_extensions(Unit *unit, Location location, const Extension *extensions, const char *feature)
{
    if (extensions_allow(unit, location, extensions, feature))
        return;
    if (extensions[1]) {
        Buffer names = {.arena = &unit->context->arena};
        for (const Extension *extension = extensions; *extension; extension++)
            buffer_format(&names, "\n%s", extension_name(*extension));
        log_report(&unit->log, location, ERROR_NO_EXTENSION_REQUESTED, feature, buffer_text(&names));
        /* Where the reference holds back all errors but the first, it still prints these lists. */
        if (!unit->log.kept_last && unit->log.most_errors && !unit->log.has_given_up)
            log_report(&unit->log, NO_LOCATION, NOTE_EXTENSION_LIST, names.bytes + 1);
    } else {
        log_report(&unit->log, location, ERROR_EXTENSION_NOT_REQUESTED, feature, extension_name(*extensions));
    }
    log_reword(&unit->log, NOTE_EXTENSION_IS_OFF, feature);
    suggest_extensions(unit, feature, extensions);
}

void require_stage(Unit *unit, Location location, unsigned stages, const char *feature)
{
    if (in_stages(&unit->language, stages))
        return;
    log_report(&unit->log, location, ERROR_WRONG_STAGE, feature, stage_name(unit->language.stage));
    suggest_stages(unit, feature, stages);
}

void check_deprecated(Unit *unit, Location location, unsigned profiles, int version, const char *feature)
{
    if (!in_profiles(unit, profiles) || unit->language.version < version)
        return;
    if (unit->options->forward_compatible)
        log_report(&unit->log, location, ERROR_DEPRECATED, feature);
    else
        log_report(&unit->log, location, WARNING_DEPRECATED, feature, version);
}

void check_removed(Unit *unit, Location location, unsigned profiles, int version, const char *feature)
{
    if (!in_profiles(unit, profiles) || unit->language.version < version)
        return;
    log_report(&unit->log, location, ERROR_REMOVED, feature, profile_name(unit->language.profile), version);
    if (!is_es(&unit->language) && !is_spirv(&unit->language))
        suggest_profiles(unit, feature, PROFILE_COMPATIBILITY & ~profiles);
}

void require_vulkan(Unit *unit, Location location, const char *feature)
{
    if (is_vulkan(&unit->language))
        return;
    log_report(&unit->log, location, ERROR_ONLY_IN_VULKAN, feature);
    log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_VULKAN, feature);
}

void require_spirv(Unit *unit, Location location, const char *feature)
{
    if (is_spirv(&unit->language))
        return;
    log_report(&unit->log, location, ERROR_ONLY_IN_SPIRV, feature);
    log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_SPIRV, feature);
}

void require_spirv_version(Unit *unit, Location location, SpirvVersion version, const char *feature)
{
    if (unit->language.target.spirv >= version)
        return;
    log_report(&unit->log, location, ERROR_WRONG_SPIRV_VERSION, feature);
    log_note(&unit->log, NO_LOCATION, NOTE_NEEDS_SPIRV_VERSION, feature, (int)(version >> 8 & 0xFF));
}

void refuse_in_vulkan(Unit *unit, Location location, const char *feature)
{
    if (!is_vulkan(&unit->language) || unit->language.target.vulkan_relaxed)
        return;
    log_report(&unit->log, location, ERROR_NOT_IN_VULKAN, feature);
    log_note(&unit->log, NO_LOCATION, NOTE_RELAXED_RULES_ALLOW);
}

void refuse_in_spirv(Unit *unit, Location location, const char *feature)
{
    if (is_spirv(&unit->language))
        log_report(&unit->log, location, ERROR_NOT_IN_SPIRV, feature);
}

void require_full_integers(Unit *unit, Location location, const char *feature)
{
    require_version(unit, location, PROFILE_NONE, 130, NULL, feature);
    require_version(unit, location, PROFILE_ES, 300, NULL, feature);
}

void require_doubles(Unit *unit, Location location, const char *feature)
{
    const unsigned profiles = PROFILE_CORE | PROFILE_COMPATIBILITY;
    require_profile(unit, location, profiles, feature);
    if (unit->language.stage == STAGE_VERTEX)
        require_version(unit, location, profiles, 400,
                        EXTENSIONS(GL_ARB_gpu_shader_fp64, GL_ARB_vertex_attrib_64bit), feature);
    else
        require_version(unit, location, profiles, 400, EXTENSIONS(GL_ARB_gpu_shader_fp64), feature);
}
