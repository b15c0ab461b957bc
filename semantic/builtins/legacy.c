/* What is old is found from the tables: it is in GLSL 1.20, and not in the latest version of the unit's
 * profile and target. */
#include "semantic/builtins/legacy.h"

#include "ir/remedy.h"
#include "ir/type_text.h"
#include "semantic/builtins/functions.h"
#include "semantic/builtins/variable_rows.h"
#include "semantic/builtins/variables.h"
#include "support/messages/legacy.h"

static Language old_language(const Sema *sema)
{
    return (Language){120, PROFILE_NONE, sema->language->stage};
}

static Language latest_language(const Sema *sema)
{
    Language latest = *sema->language;
    latest.version = is_es(&latest) ? 320 : 460;
    return latest;
}

static void say_removed(Sema *sema, const char *name)
{
    const Language *language = sema->language;
    reword(sema, NOTE_WAS_REMOVED, name,
           is_vulkan(language)  ? "GLSL for Vulkan"
           : is_spirv(language) ? "GLSL for SPIR-V"
           : is_es(language)    ? "this version of ESSL"
                                : "the core profile");
}

static void suggest_compatibility(Sema *sema, const char *name)
{
    if (!is_es(sema->language) && !is_spirv(sema->language))
        suggest_profiles(sema->unit, name, PROFILE_COMPATIBILITY);
}

static void suggest_replacement(Sema *sema, const char *name, const char *replacement)
{
    add_note(sema, NO_LOCATION, NOTE_WRITE_INSTEAD, replacement);
    log_replacement(&sema->unit->log, name, replacement);
}

/* Variables. */

static void suggest_declaration(Sema *sema, const VariableRow *row)
{
    if (row->storage == STORAGE_UNIFORM)
        add_note(sema, NO_LOCATION, NOTE_PASS_AS_UNIFORM);
    if (storage_pipe(row->storage) == PIPE_NONE)
        return;
    const char *type = glsl_type_name(sema->arena, type_of_shape(sema->arena, row->shape));
    if (storage_pipe(row->storage) == PIPE_OUTPUT)
        add_note(sema, NO_LOCATION, NOTE_DECLARE_INSTEAD, "output", "out", type,
                 in_stages(sema->language, IN_FRAGMENT) ? "colour" : "value");
    else
        add_note(sema, NO_LOCATION, NOTE_DECLARE_INSTEAD, "input", "in", type, "value");
}

bool explain_old_variable(Sema *sema, const Name *name)
{
    Language old = old_language(sema), latest = latest_language(sema);
    const VariableRow *row = builtin_variable_row(&old, name);
    if (!row || *row->extensions || builtin_variable_row(&latest, name))
        return false;
    say_removed(sema, name->text);
    suggest_declaration(sema, row);
    suggest_compatibility(sema, name->text);
    return true;
}

void explain_vulkan_name(Sema *sema, const Name *name, const char *replacement)
{
    say_removed(sema, name->text);
    if (name_is(name, "gl_InstanceID"))
        add_note(sema, NO_LOCATION, NOTE_WRITE_FOR_INSTANCE, replacement);
    else
        add_note(sema, NO_LOCATION, NOTE_WRITE_INSTEAD, replacement);
    log_replacement(&sema->unit->log, name->text, replacement);
}

/* Functions. */

static bool pass_word(const char **text, const char *word)
{
    bool is_there = strncmp(*text, word, strlen(word)) == 0;
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

/* Section 8.9: today's lookups leave the kind of sampler out of their names, so `shadow2DProjLod` is
 * `textureProjLod`. Null for a name of another form, or if the unit lacks the new one. */
static const char *modern_lookup(Sema *sema, const char *name)
{
    if (!(pass_word(&name, "texture") || pass_word(&name, "shadow")) ||
        !(pass_word(&name, "1D") || pass_word(&name, "2D") || pass_word(&name, "3D") ||
          pass_word(&name, "Cube")))
        return NULL;
    (void)(pass_word(&name, "Rect") || pass_word(&name, "Array"));
    size_t length = strlen(name);
    bool has_suffix =
        length >= 3 && (strcmp(name + length - 3, "ARB") == 0 || strcmp(name + length - 3, "EXT") == 0);
    Name *modern =
        intern(sema->context, arena_format(sema->arena, "texture%.*s", (int)length - 3 * has_suffix, name));
    return is_builtin_function_name(sema, modern) ? modern->text : NULL;
}

static bool explain_lookup(Sema *sema, const char *name)
{
    const char *modern = modern_lookup(sema, name);
    if (!modern)
        return false;
    say_removed(sema, name);
    if (name[0] == 's')
        add_note(sema, NO_LOCATION, NOTE_WRITE_FOR_SHADOW, modern);
    else
        suggest_replacement(sema, name, modern);
    return true;
}

bool explain_old_function(Sema *sema, Name *name, Nodes arguments)
{
    Language old = old_language(sema);
    bool was_there = builtin_exists_in(&old, name, arguments);
    if (builtin_exists_in(sema->language, name, arguments) ||
        (!was_there && is_builtin_function_name(sema, name)))
        return false;
    if (was_there && name_is(name, "ftransform")) {
        say_removed(sema, name->text);
        add_note(sema, NO_LOCATION, NOTE_TRANSFORM_INSTEAD);
    } else if (!explain_lookup(sema, name->text)) {
        return false;
    }
    if (was_there)
        suggest_compatibility(sema, name->text);
    return true;
}

void explain_old_texture(Sema *sema, const Type *type)
{
    if (log_wants_notes(&sema->unit->log) && type->basic == BASIC_SAMPLER && !is_array(type))
        explain_lookup(sema, basic_type_text(sema->arena, type));
}

/* Declarations. */

void explain_old_storage(Sema *sema, const Name *keyword)
{
    bool is_vertex = in_stages(sema->language, IN_VERTEX), is_varying = name_is(keyword, "varying");
    if (is_vertex || (is_varying && in_stages(sema->language, IN_FRAGMENT)))
        suggest_replacement(sema, keyword->text, is_vertex && is_varying ? "out" : "in");
}

void explain_loose_uniform(Sema *sema, const char *name, const Type *type)
{
    if (!log_wants_notes(&sema->unit->log))
        return;
    reword(sema, NOTE_LOOSE_UNIFORM, name);
    add_note(sema, NO_LOCATION, NOTE_PUT_IN_BLOCK, spell_type(sema->arena, type), name);
}
