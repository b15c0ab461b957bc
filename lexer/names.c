/* What a name means before a shader says anything: a keyword, or a predefined macro (section 3.3). */
#include "lexer/preprocessor.h"

#include "lexer/keywords.h"

static const char stage_macros[STAGE_COUNT][36] = {
    [STAGE_VERTEX] = "GL_VERTEX_SHADER",
    [STAGE_TESSELLATION_CONTROL] = "GL_TESSELLATION_CONTROL_SHADER",
    [STAGE_TESSELLATION_EVALUATION] = "GL_TESSELLATION_EVALUATION_SHADER",
    [STAGE_GEOMETRY] = "GL_GEOMETRY_SHADER",
    [STAGE_FRAGMENT] = "GL_FRAGMENT_SHADER",
    [STAGE_COMPUTE] = "GL_COMPUTE_SHADER",
    [STAGE_RAY_GENERATION] = "GL_RAY_GENERATION_SHADER_EXT",
    [STAGE_INTERSECTION] = "GL_INTERSECTION_SHADER_EXT",
    [STAGE_ANY_HIT] = "GL_ANY_HIT_SHADER_EXT",
    [STAGE_CLOSEST_HIT] = "GL_CLOSEST_HIT_SHADER_EXT",
    [STAGE_MISS] = "GL_MISS_SHADER_EXT",
    [STAGE_CALLABLE] = "GL_CALLABLE_SHADER_EXT",
    [STAGE_TASK] = "GL_TASK_SHADER_EXT",
    [STAGE_MESH] = "GL_MESH_SHADER_EXT",
};

static bool has_extension_macro(const Language *language, const Name *name)
{
    Extension extension = find_extension(name->text);
    const ExtensionRow *row = extension_row(extension);
    return extension && version_at_least(language, row->es_macro, row->desktop_macro) &&
           !(row->has_no_macro_in_spirv && is_spirv(language));
}

/* 0 if the name is not defined as a number. */
static int predefined_value(const Language *language, const Name *name)
{
    if (name_is(name, "VULKAN"))
        return language->target.vulkan_glsl;
    if (name_is(name, "GL_SPIRV"))
        return language->target.opengl;
    if (name_is(name, "GL_ES"))
        return is_es(language);
    if (name_is(name, "GL_FRAGMENT_PRECISION_HIGH"))
        return version_at_least(language, 100, 130);
    if (name_is(name, "GL_core_profile"))
        return version_at_least(language, NEVER, 150);
    if (name_is(name, "GL_compatibility_profile"))
        return language->profile == PROFILE_COMPATIBILITY;
    if (name_is(name, stage_macros[language->stage]))
        return !is_es(language);
    return has_extension_macro(language, name);
}

static Macro *new_macro(Lexer *lexer, Macro macro)
{
    return COPY(lexer->arena, Macro, &macro);
}

static Macro *number_macro(Lexer *lexer, int value)
{
    const char *text = arena_format(lexer->arena, "%d", value);
    Token number = {PP_INTEGER, AFTER_SPACE | FROM_BODY, (uint16_t)strlen(text), .text = text};
    return new_macro(
        lexer, (Macro){.kind = MACRO_OBJECT, .body = COPY(lexer->arena, Token, &number), .body_length = 1});
}

static Macro *predefined_macro(Lexer *lexer, const Name *name)
{
    if (name_is(name, "__LINE__"))
        return new_macro(lexer, (Macro){.kind = MACRO_LINE});
    if (name_is(name, "__FILE__"))
        return new_macro(lexer, (Macro){.kind = MACRO_FILE});
    if (name_is(name, "__VERSION__"))
        return new_macro(lexer, (Macro){.kind = MACRO_VERSION});
    int value = predefined_value(&lexer->unit->language, name);
    return value ? number_macro(lexer, value) : NULL;
}

/* So a shader that only tests for the macro keeps its bytes. Imitates MISSING_EXTENSION_MACROS. */
void supply_extension_macro(Lexer *lexer, Name *name, Extension extension)
{
    const ExtensionRow *row = extension_row(extension);
    if (row->es_macro == NEVER && row->desktop_macro == NEVER && !macro_named(lexer, name))
        name->meaning.macro = number_macro(lexer, 1);
}

NO_INLINE void meet_name(Lexer *lexer, Name *name)
{
    name->meaning.lexer_flags |= NAME_MET;
    name->meaning.keyword = find_keyword(name);
    char first = name->text[0];
    if (first == '_' || first == 'V' || (first == 'G' && name->text[1] == 'L'))
        name->meaning.macro = predefined_macro(lexer, name);
}
