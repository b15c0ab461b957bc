/* A user of shaderc.h, making the calls that libplacebo and FFmpeg make. */
#include "tests/compatible/client.h"

#include <shaderc/shaderc.h>

typedef shaderc_compilation_result_t Compile(shaderc_compiler_t, const char *, size_t, shaderc_shader_kind,
                                             const char *, const char *, shaderc_compile_options_t);

static shaderc_compiler_t compiler;

static void show(const char *title, Compile *compile, const char *text, shaderc_shader_kind kind,
                 shaderc_compile_options_t options)
{
    shaderc_compilation_result_t result =
        compile(compiler, text, strlen(text), kind, "input", "main", options);
    size_t length = shaderc_result_get_length(result);
    printf("== %s: status %d, %zu warnings, %zu errors\n%s", title,
           shaderc_result_get_compilation_status(result), shaderc_result_get_num_warnings(result),
           shaderc_result_get_num_errors(result), shaderc_result_get_error_message(result));
    if (compile == shaderc_compile_into_spv)
        print_words(shaderc_result_get_bytes(result), length / 4);
    else if (length > 0)
        printf("%.*s", (int)length, shaderc_result_get_bytes(result));
    shaderc_result_release(result);
}

static shaderc_include_result *resolve(void *user, const char *name, int type, const char *includer,
                                       size_t depth)
{
    static shaderc_include_result found = {"lib/header.h", 12, HEADER, sizeof HEADER - 1, NULL};
    static shaderc_include_result missing = {"", 0, "not here", 8, NULL};
    fprintf(user, "resolve %s %d %s %zu\n", name, type, includer, depth);
    return strcmp(name, "header.h") == 0 ? &found : &missing;
}

static void release(void *user, shaderc_include_result *result)
{
    fprintf(user, "release %zu\n", result->content_length);
}

/* Optimized modules are not the same bytes. */
static size_t length_at(shaderc_compile_options_t options, shaderc_optimization_level level)
{
    shaderc_compile_options_set_optimization_level(options, level);
    shaderc_compilation_result_t result = shaderc_compile_into_spv(
        compiler, COMPUTE, strlen(COMPUTE), shaderc_compute_shader, "shader", "main", options);
    size_t length = shaderc_result_get_length(result);
    shaderc_result_release(result);
    return length;
}

static void compile_compute_shaders(void)
{
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_add_macro_definition(options, "GAINED", 4, "2.00", 3);
    show("plain", shaderc_compile_into_spv, COMPUTE, shaderc_compute_shader, options);
    show("text", shaderc_compile_into_preprocessed_text, COMPUTE, shaderc_compute_shader, options);

    shaderc_compile_options_t clone = shaderc_compile_options_clone(options);
    shaderc_compile_options_release(options);
    shaderc_compile_options_set_target_env(clone, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
    shaderc_compile_options_set_target_spirv(clone, shaderc_spirv_version_1_4);
    shaderc_compile_options_set_limit(clone, shaderc_limit_max_draw_buffers, 3);
    shaderc_compile_options_set_nan_clamp(clone, true);
    shaderc_compile_options_set_binding_base(clone, shaderc_uniform_kind_storage_buffer, 4);
    show("assembly", shaderc_compile_into_spv_assembly, COMPUTE, shaderc_glsl_default_compute_shader, clone);
    size_t optimized = length_at(clone, shaderc_optimization_level_performance);
    printf("optimizing shrinks it: %d\n",
           optimized && optimized < length_at(clone, shaderc_optimization_level_zero));
    shaderc_compile_options_set_generate_debug_info(clone);
    show("debug", shaderc_compile_into_spv_assembly, COMPUTE, shaderc_compute_shader, clone);
    shaderc_compile_options_set_limit(clone, shaderc_limit_max_compute_work_group_size_x, 4);
    show("over a limit", shaderc_compile_into_spv, COMPUTE, shaderc_compute_shader, clone);
    shaderc_compile_options_release(clone);
}

static void compile_with_includes(void)
{
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    shaderc_compile_options_set_auto_map_locations(options, true);
    show("no callbacks", shaderc_compile_into_spv, "#version 450\n#include \"x\"\n", shaderc_fragment_shader,
         options);
    shaderc_compile_options_set_include_callbacks(options, resolve, release, stdout);
    show("included", shaderc_compile_into_spv, INCLUDER, shaderc_fragment_shader, options);
    show("not found", shaderc_compile_into_spv, "#version 450\n#include <x>\n", shaderc_fragment_shader,
         options);
    shaderc_compile_options_release(options);
}

int main(void)
{
    compiler = shaderc_compiler_initialize();
    compile_compute_shaders();
    compile_with_includes();
    show("broken", shaderc_compile_into_spv, BROKEN, shaderc_vertex_shader, NULL);
    show("without main", shaderc_compile_into_spv, WITHOUT_MAIN, shaderc_vertex_shader, NULL);
    show("no stage", shaderc_compile_into_spv, WITHOUT_MAIN, shaderc_glsl_infer_from_source, NULL);
    show("pragma", shaderc_compile_into_spv, "#version 460\n#pragma shader_stage(compute)\nvoid main() {}\n",
         shaderc_glsl_default_mesh_shader, NULL);
    show("ray", shaderc_compile_into_spv, "#version 460\nvoid main() {}\n", shaderc_miss_shader, NULL);
    shaderc_compiler_release(compiler);

    unsigned spirv = 0, revision = 0;
    int version = 0;
    shaderc_profile profile = shaderc_profile_none;
    shaderc_get_spv_version(&spirv, &revision);
    bool parsed = shaderc_parse_version_profile("310es", &version, &profile);
    printf("%x %u %d %d %d\n", spirv, revision, parsed, version, profile);
    return 0;
}
