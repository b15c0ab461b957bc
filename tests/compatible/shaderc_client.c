/* Takes the steps of shaderc.txt through shaderc.h. */
#include "tests/compatible/scenarios.h"

#include <shaderc/shaderc.h>
#include <stdlib.h>
#include <string.h>

typedef shaderc_compilation_result_t Compile(shaderc_compiler_t, const char *, size_t, shaderc_shader_kind,
                                             const char *, const char *, shaderc_compile_options_t);

static shaderc_compiler_t compiler;
static shaderc_compile_options_t options;
static const char *input_name, *entry_point;
static int findable_types; /* a bit for each shaderc_include_type */

static void show(shaderc_compilation_result_t result, bool is_text)
{
    size_t length = shaderc_result_get_length(result);
    printf("status %d, %zu warnings, %zu errors\n%s", shaderc_result_get_compilation_status(result),
           shaderc_result_get_num_warnings(result), shaderc_result_get_num_errors(result),
           shaderc_result_get_error_message(result));
    if (is_text)
        printf("%.*s", (int)length, length ? shaderc_result_get_bytes(result) : "");
    else
        print_words(shaderc_result_get_bytes(result), length / 4);
    shaderc_result_release(result);
}

static shaderc_compilation_result_t compile(Compile *function)
{
    return function(compiler, word(1), strlen(word(1)), number(0), input_name, entry_point, options);
}

/* Optimized modules are not the same bytes. */
static size_t length_at(shaderc_optimization_level level)
{
    shaderc_compile_options_set_optimization_level(options, level);
    shaderc_compilation_result_t result = compile(shaderc_compile_into_spv);
    size_t length = shaderc_result_get_length(result);
    printf("level %d: status %d\n", level, shaderc_result_get_compilation_status(result));
    shaderc_result_release(result);
    return length;
}

static shaderc_include_result *resolve(void *user, const char *name, int type, const char *includer,
                                       size_t depth)
{
    fprintf(user, "resolve %s, type %d, from %s at %zu\n", name, type, includer, depth);
    enum { LONGEST_PATH = 64 };
    shaderc_include_result *result = malloc(sizeof *result + LONGEST_PATH);
    char *path = (char *)(result + 1);
    snprintf(path, LONGEST_PATH, "%s%s", depth > 1 ? "folder/" : "", name);
    const char *text = findable_types >> type & 1 ? file_text(path) : NULL;
    const char *content = text ? text : type ? "not a standard header" : "not a relative header";
    *result = (shaderc_include_result){path, text ? strlen(path) : 0, content, strlen(content), NULL};
    return result;
}

static void release(void *user, shaderc_include_result *result)
{
    fprintf(user, "release %s\n", result->source_name);
    free(result);
}

#define SET(name) shaderc_compile_options_set_##name
#define STEPS "tests/compatible/shaderc_steps.def"
#include "tests/compatible/steps.h"

int main(int count, char **arguments)
{
    compiler = shaderc_compiler_initialize();
    run_scenarios(arguments[count - 1], steps);
    shaderc_compiler_release(compiler);
    return 0;
}
