/* sheen.h, as a user of the library sees it. */
#include "tests/check.h"

#include <locale.h>
#include <stdlib.h>

static const char FRAGMENT[] = "#version 450\n"
                               "layout(location = 0) in vec2 uv;\n"
                               "layout(location = 0) out vec4 colour;\n"
                               "void main() { colour = vec4(uv, 0.25, 1.0); }\n";

static const char VERTEX[] = "#version 450\n"
                             "layout(location = 0) out vec2 uv;\n"
                             "void main() { uv = vec2(0.5); }\n";

enum { MAGIC_WORD, VERSION_WORD, GENERATOR_WORD };

static sheen_result *compile_fragment(const sheen_options *options, const char *text)
{
    sheen_source source = source_of(SHEEN_STAGE_FRAGMENT, "tint.frag", text);
    return sheen_compile(options, &source, 1);
}

static sheen_status status_of(const sheen_options *options, const char *text)
{
    sheen_result *result = compile_fragment(options, text);
    sheen_status status = sheen_result_status(result);
    sheen_result_destroy(result);
    return status;
}

static uint32_t header_word(const sheen_options *options, int word)
{
    sheen_result *result = compile_fragment(options, FRAGMENT);
    const sheen_module *module = sheen_result_module(result, 0);
    uint32_t value = module ? module->words[word] : 0;
    sheen_result_destroy(result);
    return value;
}

static bool text_has(const sheen_result *result, sheen_text text, const char *part)
{
    return strstr(sheen_result_text(result, text, 0, NULL), part) != NULL;
}

static void null_options_compile_for_vulkan(void)
{
    CHECK(header_word(NULL, MAGIC_WORD) == 0x07230203);
    CHECK(header_word(NULL, VERSION_WORD) == 0x10000);
    CHECK(header_word(NULL, GENERATOR_WORD) == 0x0008000b);
}

static void settings_reach_the_header(void)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLC);
    CHECK(header_word(options, GENERATOR_WORD) == 0x000d000b);
    sheen_set(options, SHEEN_VULKAN_VERSION, 12);
    CHECK(header_word(options, VERSION_WORD) == 0x10500);
    sheen_set(options, SHEEN_SPIRV_VERSION, 14);
    CHECK(header_word(options, VERSION_WORD) == 0x10400);
    sheen_set(options, SHEEN_GENERATOR, 77);
    CHECK(header_word(options, GENERATOR_WORD) == 77);
    sheen_options_destroy(options);
}

static void diagnostics_are_data(void)
{
    sheen_result *result = compile_fragment(NULL, "#version 450\nvoid main() {\n  missing;\n}\n");
    const sheen_diagnostic *first = sheen_result_diagnostic(result, 0);
    CHECK(sheen_result_status(result) == SHEEN_COMPILE_ERROR);
    CHECK(!sheen_result_module(result, 0));
    CHECK(first && first->severity == SHEEN_ERROR && first->line == 3 && first->column == 3);
    CHECK(first && strcmp(first->file, "tint.frag") == 0 &&
          strcmp(first->name, "undeclared-identifier") == 0);
    CHECK(first && first->start_column == 3 && first->end_line == 3 && first->end_column == 10);
    CHECK(text_has(result, SHEEN_TEXT_LOG, "ERROR: tint.frag:3: 'missing' : undeclared identifier"));
    CHECK(sheen_result_count(result, SHEEN_ERROR) == 2 && !sheen_result_diagnostic(result, 2));
    sheen_result_destroy(result);
}

static void a_result_outlives_what_it_was_made_from(void)
{
    static const char BROKEN[] = "#version 450\nvoid main() { missing; }";
    char *text = malloc(sizeof BROKEN - 1); /* not terminated */
    char name[] = "gone.frag";
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_source source = {SHEEN_STAGE_FRAGMENT, name, text, sizeof BROKEN - 1, NULL};
    if (text)
        memcpy(text, BROKEN, source.length);
    sheen_result *result = sheen_compile(options, &source, 1);
    sheen_options_destroy(options);
    free(text);
    name[0] = 'X';
    const sheen_diagnostic *first = sheen_result_diagnostic(result, 0);
    CHECK(first && strcmp(first->file, "gone.frag") == 0);
    sheen_result_destroy(result);
}

static void macros_apply_in_order_and_clones_are_apart(void)
{
    static const char NEEDS_TWO[] = "#version 450\n#if COUNT != 2\n#error\n#endif\nvoid main() {}\n";
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_define(options, "COUNT=1");
    sheen_options *clone = sheen_options_clone(options);
    sheen_undefine(clone, "COUNT");
    sheen_define(clone, "COUNT=2");
    CHECK(status_of(options, NEEDS_TWO) == SHEEN_COMPILE_ERROR);
    sheen_options_destroy(options);
    CHECK(status_of(clone, NEEDS_TWO) == SHEEN_OK);
    sheen_options_destroy(clone);
}

/* Answers from one buffer, which it overwrites, as the interface allows. */
static bool include_from_memory(void *user, sheen_include *include)
{
    char *buffer = user;
    if (strcmp(include->requested, "outer.h") == 0 && include->depth == 1 && !include->is_system)
        memcpy(buffer, "#include <inner.h>\nconst int outer = inner;\n", 45);
    else if (include->is_system && include->depth == 2 && strcmp(include->includer, "outer.h") == 0)
        memcpy(buffer, "const int inner = 1;\n", 22);
    else
        return false;
    include->name = include->requested;
    include->text = buffer;
    include->length = strlen(buffer);
    return true;
}

static void includes_come_from_the_callback(void)
{
    static const char INCLUDER[] = "#version 450\n#include \"outer.h\"\nvoid main() { float a[outer]; }\n";
    char buffer[64];
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLC);
    CHECK(status_of(options, INCLUDER) == SHEEN_COMPILE_ERROR);
    sheen_set_include_callback(options, include_from_memory, buffer);
    sheen_result *result = compile_fragment(options, INCLUDER);
    const char *second = sheen_result_include(result, 1);
    CHECK(sheen_result_status(result) == SHEEN_OK);
    CHECK(second && strcmp(second, "inner.h") == 0 && !sheen_result_include(result, 2));
    sheen_result_destroy(result);
    sheen_options_destroy(options);
}

static void units_and_stages_link(void)
{
    sheen_source sources[] = {
        source_of(SHEEN_STAGE_FRAGMENT, "a.frag", "#version 450\nvoid shade();\nvoid main() { shade(); }"),
        source_of(SHEEN_STAGE_VERTEX, "a.vert", VERTEX),
        source_of(SHEEN_STAGE_FRAGMENT, "b.frag", "#version 450\nvoid shade() {}"),
    };
    sheen_result *whole = sheen_compile(NULL, sources, 3), *part = sheen_compile(NULL, sources, 2);
    const sheen_module *first = sheen_result_module(whole, 0), *second = sheen_result_module(whole, 1);
    CHECK(first && first->stage == SHEEN_STAGE_VERTEX && second && second->stage == SHEEN_STAGE_FRAGMENT);
    CHECK(!sheen_result_module(whole, 2));
    CHECK(sheen_result_status(part) == SHEEN_LINK_ERROR && text_has(part, SHEEN_TEXT_LINK_LOG, "shade("));
    sheen_result_destroy(whole);
    sheen_result_destroy(part);
}

static void a_source_can_have_its_own_options(void)
{
    sheen_options *own = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_define(own, "BODY={}");
    sheen_source sources[] = {
        source_of(SHEEN_STAGE_VERTEX, NULL, "#version 450\nvoid main() BODY"),
        source_of(SHEEN_STAGE_FRAGMENT, NULL, "#version 450\nint BODY;\nvoid main() {}"),
    };
    sources[0].options = own;
    sheen_result *result = sheen_compile(NULL, sources, 2);
    CHECK(sheen_result_status(result) == SHEEN_OK);
    sheen_result_destroy(result);
    sheen_options_destroy(own);
}

static void limits_are_built_in_and_can_change(void)
{
    static const char NEEDS_THREE[] =
        "#version 450\nvoid main() { float a[gl_MaxDrawBuffers == 3 ? 1 : 0]; }";
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    int value = 0;
    CHECK(sheen_get_limit(options, "MaxDrawBuffers", &value) && value == 32);
    CHECK(status_of(options, NEEDS_THREE) == SHEEN_COMPILE_ERROR);
    CHECK(sheen_set_limit(options, "MaxDrawBuffers", 3) && !sheen_set_limit(options, "MaxNothing", 3));
    CHECK(status_of(options, NEEDS_THREE) == SHEEN_OK);
    CHECK(strstr(sheen_read_limits(options, "my.conf", "\nMaxNothing 1\n", 14), "my.conf:2") != NULL);
    CHECK(status_of(options, NEEDS_THREE) == SHEEN_OK);
    CHECK(strncmp(sheen_read_limits(options, "my.conf", "MaxNothing 1 MaxLights", 22), "Error", 5) == 0);
    CHECK(status_of(options, NEEDS_THREE) == SHEEN_INVALID_ARGUMENT);
    sheen_options_destroy(options);
}

static void each_goal_makes_its_text(void)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_PRINT_TREES, true);
    sheen_set(options, SHEEN_REFLECT, true);
    sheen_set(options, SHEEN_REFLECT_JSON, true);
    sheen_result *result = compile_fragment(options, FRAGMENT);
    CHECK(text_has(result, SHEEN_TEXT_SOURCE_TREE, "Construct vec4"));
    CHECK(text_has(result, SHEEN_TEXT_LINKED_TREE, "Construct vec4"));
    CHECK(text_has(result, SHEEN_TEXT_REFLECTION, "colour:"));
    CHECK(text_has(result, SHEEN_TEXT_REFLECTION_JSON, "\"colour\""));
    const sheen_module *module = sheen_result_module(result, 0);
    if (module) {
        sheen_result *listing = sheen_list_spirv(module->words, module->word_count);
        CHECK(text_has(listing, SHEEN_TEXT_LISTING, "EntryPoint Fragment"));
        sheen_result_destroy(listing);
    }
    sheen_result_destroy(result);

    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_PREPROCESS);
    result = compile_fragment(options, "#version 450\n#define TWICE(x) x x\nTWICE(word)\n");
    CHECK(text_has(result, SHEEN_TEXT_PREPROCESSED, "word word") && !sheen_result_module(result, 0));
    sheen_result_destroy(result);
    sheen_options_destroy(options);
}

static void reflection_is_data(void)
{
    sheen_source source = source_of(SHEEN_STAGE_COMPUTE, NULL,
                                    "#version 450\nlayout(local_size_x = 8, local_size_z = 2) in;\n"
                                    "layout(set = 1, binding = 2) buffer Data { vec3 a; float b; } data[4];\n"
                                    "layout(binding = 5) uniform sampler2D idle;\n"
                                    "void main() { data[1].b = 1.0; }\n");
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_REFLECT_INTERFACE, true);
    sheen_result *result = sheen_compile(options, &source, 1);
    const sheen_variable *data = sheen_result_variable(result, 0), *idle = sheen_result_variable(result, 1);
    const sheen_module *module = sheen_result_module(result, 0);
    CHECK(data && strcmp(data->name, "Data") == 0 && data->role == SHEEN_ROLE_STORAGE_BUFFER &&
          data->is_used);
    CHECK(data && data->set == 1 && data->binding == 2 && data->count == 4 && data->size == 16);
    CHECK(idle && idle->role == SHEEN_ROLE_COMBINED_IMAGE_SAMPLER && idle->binding == 5 && !idle->is_used);
    CHECK(module && memcmp(module->workgroup_size, (int[]){8, 1, 2}, sizeof module->workgroup_size) == 0);
    sheen_result_destroy(result);
    sheen_options_destroy(options);
}

static void reflection_follows_the_optimizer(void)
{
    static const char text[] = "#version 450\nlayout(binding = 3) uniform Gone { float level; };\n"
                               "void main() { float unused = level; }\n";
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLC);
    sheen_set(options, SHEEN_REFLECT_INTERFACE, true);
    sheen_set(options, SHEEN_OPTIMIZATION, SHEEN_OPTIMIZE_SPEED);
    sheen_result *dropped = compile_fragment(options, text);
    sheen_set(options, SHEEN_PRESERVE_BINDINGS, true);
    sheen_result *preserved = compile_fragment(options, text);
    const sheen_variable *kept = sheen_result_variable(preserved, 0);
    CHECK(sheen_result_module(dropped, 0) && !sheen_result_variable(dropped, 0));
    CHECK(kept && kept->binding == 3 && !kept->is_used);
    CHECK(!same_module(sheen_result_module(dropped, 0), sheen_result_module(preserved, 0)));
    sheen_set(options, SHEEN_MAX_ID_BOUND, 5);
    CHECK(status_of(options, text) == SHEEN_COMPILE_ERROR);
    sheen_result_destroy(dropped);
    sheen_result_destroy(preserved);
    sheen_options_destroy(options);
}

static void misuse_is_a_status(void)
{
    static const uint32_t cut_short[] = {0x07230203, 0x10000, 0, 1, 0, 0x00090011};
    sheen_source stageless = source_of(SHEEN_STAGE_NONE, NULL, FRAGMENT);
    sheen_result *results[] = {sheen_compile(NULL, NULL, 0), sheen_list_spirv(cut_short, 6),
                               sheen_compile(NULL, &stageless, 1)};
    CHECK(sheen_result_status(results[0]) == SHEEN_INVALID_ARGUMENT);
    CHECK(sheen_result_status(results[1]) == SHEEN_INVALID_ARGUMENT);
    CHECK(sheen_result_status(results[2]) == SHEEN_UNKNOWN_STAGE);
    for (size_t i = 0; i < 3; i++)
        sheen_result_destroy(results[i]);

    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_VULKAN_VERSION, 99);
    CHECK(status_of(options, FRAGMENT) == SHEEN_INVALID_ARGUMENT);
    sheen_options_destroy(options);
    CHECK(sheen_result_status(NULL) == SHEEN_OUT_OF_MEMORY &&
          !*sheen_result_text(NULL, SHEEN_TEXT_LOG, 0, NULL));
}

int main(void)
{
    /* Hosts often do this, and nothing may then depend on the locale. */
    (void)setlocale(LC_ALL, "");
    RUN(null_options_compile_for_vulkan);
    RUN(settings_reach_the_header);
    RUN(diagnostics_are_data);
    RUN(a_result_outlives_what_it_was_made_from);
    RUN(macros_apply_in_order_and_clones_are_apart);
    RUN(includes_come_from_the_callback);
    RUN(units_and_stages_link);
    RUN(a_source_can_have_its_own_options);
    RUN(limits_are_built_in_and_can_change);
    RUN(each_goal_makes_its_text);
    RUN(reflection_is_data);
    RUN(reflection_follows_the_optimizer);
    RUN(misuse_is_a_status);
    return summary();
}
