/* Optimizing through shaderc.h, for warm.c. It is linked with the real library, and with sheen's. */
#include "scripts/bench/warm.h"

#include <shaderc/shaderc.h>

static shaderc_compiler_t compiler;
static shaderc_compile_options_t options;

void warm_begin(void)
{
    compiler = shaderc_compiler_initialize();
    options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
}

size_t warm_compile(int stage, const char *text, size_t length)
{
    static const shaderc_shader_kind kinds[] = {
        shaderc_vertex_shader,     shaderc_tess_control_shader, shaderc_tess_evaluation_shader,
        shaderc_geometry_shader,   shaderc_fragment_shader,     shaderc_compute_shader,
        shaderc_raygen_shader,     shaderc_intersection_shader, shaderc_anyhit_shader,
        shaderc_closesthit_shader, shaderc_miss_shader,         shaderc_callable_shader,
        shaderc_task_shader,       shaderc_mesh_shader};
    shaderc_compilation_result_t result =
        shaderc_compile_into_spv(compiler, text, length, kinds[stage], "shader", "main", options);
    size_t words = shaderc_result_get_length(result) / sizeof(uint32_t);
    shaderc_result_release(result);
    return words;
}
