/* With no flags, the stage is told from a file's name or its words, and the target by trying. */
#include "driver/program/presets.h"
#include "driver/server/builds.h"

static bool has_word(const File *file, const char *word, const char *then)
{
    const char *text = file->contents.text ? file->contents.text : "";
    for (const char *at = text; (at = strstr(at, word)); at++) {
        const char *after = at + strlen(word);
        if ((at == text || !is_word_character(at[-1])) && !is_word_character(*after) &&
            text_starts_with(after + strspn(after, " \t\r\n"), then))
            return true;
    }
    return false;
}

/* Stages. */

typedef struct StageSign {
    char word[24];
    sheen_stage stage;
} StageSign;

sheen_stage stage_with_suffix(const char *suffix)
{
    static const StageSign suffixes[] = {
        {"vs", SHEEN_STAGE_VERTEX},          {"vsh", SHEEN_STAGE_VERTEX},
        {"glslv", SHEEN_STAGE_VERTEX},       {"fs", SHEEN_STAGE_FRAGMENT},
        {"fsh", SHEEN_STAGE_FRAGMENT},       {"glslf", SHEEN_STAGE_FRAGMENT},
        {"gs", SHEEN_STAGE_GEOMETRY},        {"gsh", SHEEN_STAGE_GEOMETRY},
        {"csh", SHEEN_STAGE_COMPUTE},        {"tcs", SHEEN_STAGE_TESS_CONTROL},
        {"tes", SHEEN_STAGE_TESS_EVALUATION}};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (text_is_in_any_case(suffix, suffixes[i].word))
            return suffixes[i].stage;
    return sheen_stage_with_suffix(suffix);
}

static sheen_stage stage_of_pragma(Server *server, const File *file)
{
    const char *at =
        has_word(file, "shader_stage", "(") ? strchr(strstr(file->contents.text, "shader_stage"), '(') : NULL;
    if (!at)
        return SHEEN_STAGE_NONE;
    at += 1 + strspn(at + 1, " \t");
    return sheen_stage_with_name(arena_copy_text(&server->arena, at, strcspn(at, " \t)")));
}

/* The first that a text has decides. */
static sheen_stage stage_of_words(const File *file)
{
    static const StageSign signs[] = {{"gl_MeshVerticesEXT", SHEEN_STAGE_MESH},
                                      {"EmitMeshTasksEXT", SHEEN_STAGE_TASK},
                                      {"local_size_x", SHEEN_STAGE_COMPUTE},
                                      {"local_size_x_id", SHEEN_STAGE_COMPUTE},
                                      {"gl_GlobalInvocationID", SHEEN_STAGE_COMPUTE},
                                      {"EmitVertex", SHEEN_STAGE_GEOMETRY},
                                      {"gl_TessCoord", SHEEN_STAGE_TESS_EVALUATION},
                                      {"gl_out", SHEEN_STAGE_TESS_CONTROL},
                                      {"gl_Position", SHEEN_STAGE_VERTEX},
                                      {"reportIntersectionEXT", SHEEN_STAGE_INTERSECTION},
                                      {"ignoreIntersectionEXT", SHEEN_STAGE_ANY_HIT},
                                      {"rayPayloadInEXT", SHEEN_STAGE_CLOSEST_HIT},
                                      {"callableDataInEXT", SHEEN_STAGE_CALLABLE},
                                      {"gl_LaunchIDEXT", SHEEN_STAGE_RAY_GENERATION}};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (has_word(file, signs[i].word, ""))
            return signs[i].stage;
    return SHEEN_STAGE_NONE;
}

/* As in sky.frag.glsl, sky_fs.glsl or vertex.glsl. */
static sheen_stage stage_of_name(Server *server, const char *path)
{
    const char *name = path_file_name(path), *end = strrchr(name, '.'), *start = end;
    while (start && start > name && is_letter(start[-1]))
        start--;
    const char *word = start ? arena_copy_text(&server->arena, start, (size_t)(end - start)) : "";
    sheen_stage stage = stage_with_suffix(word);
    return stage == SHEEN_STAGE_NONE ? sheen_stage_with_name(word) : stage;
}

sheen_stage guess_stage(Server *server, const File *file)
{
    sheen_stage stage = stage_of_pragma(server, file);
    stage = stage != SHEEN_STAGE_NONE ? stage : stage_with_suffix(path_suffix(file->path));
    stage = stage != SHEEN_STAGE_NONE ? stage : stage_of_name(server, file->path);
    stage = stage != SHEEN_STAGE_NONE ? stage : stage_of_words(file);
    return stage != SHEEN_STAGE_NONE ? stage : SHEEN_STAGE_FRAGMENT;
}

/* Targets. */

typedef struct Target {
    int vulkan;  /* its version; 0 for OpenGL */
    int version; /* for a shader without #version, which its program adds; or 0 */
    sheen_profile profile;
} Target;

/* Of those with equally few errors, the first. SPIR-V 1.6, of Vulkan 1.3, has dropped a few things. */
static const Target stated_targets[] = {{13}, {0}, {12}};
static const Target unstated_targets[] = {{0, 100},
                                          {0, 120},
                                          {13, 460, SHEEN_PROFILE_CORE},
                                          {0, 460, SHEEN_PROFILE_CORE},
                                          {0, 300, SHEEN_PROFILE_ES}};

/* So that a mistake in a shader for Vulkan does not make it one for OpenGL. */
static bool is_surely_for_vulkan(const File *file)
{
    static const char words[][24] = {"push_constant", "gl_VertexIndex", "gl_InstanceIndex",
                                     "input_attachment_index"};
    bool has_sign = false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        has_sign |= has_word(file, words[i], "") && !has_word(file, "VULKAN", "");
    return has_sign;
}

static void aim_at(sheen_options *options, Target target, bool has_main)
{
    sheen_set(options, SHEEN_CLIENT, target.vulkan ? SHEEN_CLIENT_VULKAN : SHEEN_CLIENT_NONE);
    sheen_set(options, SHEEN_VULKAN_VERSION, target.vulkan ? target.vulkan : 10);
    sheen_set(options, SHEEN_FORCE_VERSION, target.version != 0);
    sheen_set(options, SHEEN_DEFAULT_VERSION, target.version ? target.version : 100);
    sheen_set(options, SHEEN_DEFAULT_PROFILE, (int)target.profile);
    /* OpenGL may link the shader with others of its stage. */
    sheen_set(options, SHEEN_GOAL, has_main && target.vulkan ? SHEEN_GOAL_LINK : SHEEN_GOAL_CHECK);
}

/* A function without a body is no mistake for OpenGL, but is no sign of it either. */
static size_t count_errors(const sheen_result *result)
{
    return sheen_result_status(result) == SHEEN_LINK_ERROR ? 1 : 2 * sheen_result_count(result, SHEEN_ERROR);
}

void guess_target(Server *server, File *file, Setup *setup)
{
    bool has_main = has_word(file, "main", "(");
    outline_file(server, file);
    sheen_add_preamble(setup->options, "#extension GL_GOOGLE_include_directive : enable");
    if (!has_main && !file->contents.has_version && has_word(file, "mainImage", "(")) {
        aim_at(setup->options, (Target){0}, false);
        apply_preset(setup->options, "shadertoy");
        return;
    }
    setup->is_fragment = !has_main && !file->contents.has_version;
    const Target *targets = file->contents.has_version ? stated_targets : unstated_targets, *best = NULL;
    size_t count = file->contents.has_version ? COUNT_OF(stated_targets) : COUNT_OF(unstated_targets);
    for (const Target *target = targets; target < targets + count; target++) {
        if (best && !count_errors(setup->checked))
            break;
        if (!target->vulkan && is_surely_for_vulkan(file))
            continue;
        aim_at(setup->options, *target, has_main);
        sheen_result *result = compile(server, setup);
        bool is_better = !best || count_errors(result) < count_errors(setup->checked);
        drop_result(server, is_better ? setup->checked : result);
        setup->checked = is_better ? result : setup->checked;
        best = is_better ? target : best;
    }
    aim_at(setup->options, best ? *best : *targets, has_main);
}
