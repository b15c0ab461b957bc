/* Compiles a shader from memory, with a macro and an include, and shows what came of it.
 *
 *     cc embed.c $(pkg-config --cflags --libs sheen) */
#include <sheen.h>
#include <stdio.h>
#include <string.h>

static const char SHADER[] = "#version 450\n"
                             "#extension GL_GOOGLE_include_directive : require\n"
                             "#include \"luma.glsl\"\n"
                             "layout(binding = 3) uniform sampler2D scene;\n"
                             "layout(location = 0) in vec2 uv;\n"
                             "layout(location = 0) out float grey;\n"
                             "void main() { grey = GAIN * dot(texture(scene, uv).rgb, LUMA); }\n";

static bool find_include(void *user, sheen_include *include)
{
    (void)user;
    if (strcmp(include->requested, "luma.glsl") != 0)
        return false;
    include->name = include->requested;
    include->text = "const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);\n";
    include->length = strlen(include->text);
    return true;
}

int main(void)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_VULKAN_VERSION, 13);
    sheen_set(options, SHEEN_REFLECT_INTERFACE, true);
    sheen_define(options, "GAIN=1.5");
    sheen_set_include_callback(options, find_include, NULL);

    sheen_source source = {SHEEN_STAGE_FRAGMENT, "grey.frag", SHADER, strlen(SHADER), NULL};
    sheen_result *result = sheen_compile(options, &source, 1);
    sheen_options_destroy(options);

    const sheen_diagnostic *diagnostic = NULL;
    for (size_t i = 0; (diagnostic = sheen_result_diagnostic(result, i)); i++)
        fprintf(stderr, "line %d: %s\n", diagnostic->line, diagnostic->text);

    const sheen_variable *variable = NULL;
    for (size_t i = 0; (variable = sheen_result_variable(result, i)); i++) {
        if (variable->role == SHEEN_ROLE_COMBINED_IMAGE_SAMPLER)
            printf("%s: set %d, binding %d\n", variable->name, variable->set, variable->binding);
    }

    const sheen_module *module = sheen_result_module(result, 0);
    int status = module ? 0 : 1;
    if (module) /* These are what vkCreateShaderModule() takes. */
        printf("%zu words of SPIR-V, starting with %08x\n", module->word_count, (unsigned)module->words[0]);
    sheen_result_destroy(result);
    return status;
}
