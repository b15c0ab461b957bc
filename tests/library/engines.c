/* What sheen.h gives an engine: steps, reflection, and results that the host's state cannot change. */
#include "tests/library/samples.h"

#include <fenv.h>
#include <locale.h>
#include <stdlib.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

static bool same_modules(const sheen_module *a, const sheen_module *b)
{
    return a && b && a->word_count == b->word_count && memcmp(a->words, b->words, 4 * a->word_count) == 0;
}

static void steps_give_what_one_call_gives(void)
{
    sheen_options *options = sample_options();
    sheen_result *whole = compile_sample(options, false);
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_CHECK);
    sheen_result *result = compile_sample(options, false);
    CHECK(!sheen_link(whole) && !sheen_map(result) && !sheen_generate(result, SHEEN_STAGE_VERTEX));
    CHECK(sheen_link(result) && !sheen_link(result) && sheen_map(result) && sheen_reflect(result));
    CHECK(same_modules(sheen_generate(result, SHEEN_STAGE_FRAGMENT), sheen_result_module(whole, 1)));
    CHECK(same_modules(sheen_generate(result, SHEEN_STAGE_VERTEX), sheen_result_module(whole, 0)));
    CHECK(!sheen_generate(result, SHEEN_STAGE_COMPUTE));
    const sheen_active *block = sheen_result_active(result, SHEEN_ACTIVE_UNIFORM_BLOCKS, 1);
    CHECK(block && strcmp(block->name, "Lights") == 0 && block->size == 64);
    sheen_result_destroy(result);
    sheen_result_destroy(whole);
    sheen_options_destroy(options);
}

static sheen_result *compile_compute(const sheen_options *options, const char *text)
{
    sheen_source source = source_of(SHEEN_STAGE_COMPUTE, NULL, text);
    return sheen_compile(options, &source, 1);
}

/* The module's listing, or else the log. */
static bool targetless_gives(const char *text, bool is_relaxed, const char *wanted)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_CLIENT, SHEEN_CLIENT_NONE);
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_CHECK);
    sheen_set(options, SHEEN_RELAXED_ERRORS, is_relaxed);
    sheen_source source = source_of(SHEEN_STAGE_VERTEX, NULL, text);
    sheen_result *result = sheen_compile(options, &source, 1);
    bool is_linked = sheen_link(result);
    const sheen_module *module = sheen_generate(result, SHEEN_STAGE_VERTEX);
    sheen_result *listing = module ? sheen_list_spirv(module->words, module->word_count) : NULL;
    const char *given = module ? sheen_result_text(listing, SHEEN_TEXT_LISTING, 0, NULL)
                               : sheen_result_text(result, SHEEN_TEXT_LOG, 0, NULL);
    bool is_found = strstr(given, wanted);
    sheen_result_destroy(listing);
    sheen_result_destroy(result);
    sheen_options_destroy(options);
    return is_linked && is_found;
}

static void a_module_needs_no_target(void)
{
    CHECK(targetless_gives("attribute vec4 p; void main() { gl_Position = p; }", false,
                           "Module Version 10000"));
    CHECK(targetless_gives("#version 330\nuniform B { vec4 p; }; void main() {}", false, "GLSLShared"));
    CHECK(targetless_gives("#version 330\nuniform B { vec4 p; bool b; }; void main() {}", false,
                           "1 Offset 16"));
    CHECK(targetless_gives("#version 120\nvoid main() { gl_Position = ftransform(); }", false,
                           "0:2: '' : SPIR-V has no"));
    CHECK(targetless_gives("#version 400\nsubroutine void S();\nvoid main() {}", false,
                           "0:2: '' : this makes a module only"));
    CHECK(targetless_gives("#version 330\nin vec4 p;\nvoid main() { p.xk; }", true,
                           "0:3: '' : this makes a module only"));
}

static void a_split_source_counts_its_strings(void)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_split_source(options, strlen("#version 450\n"), "body");
    sheen_result *result = compile_compute(options, "#version 450\nvoid main()\n{ absent; }");
    CHECK(strstr(sheen_result_text(result, SHEEN_TEXT_LOG, 0, NULL), "ERROR: body:2:"));
    sheen_result_destroy(result);
    sheen_options_destroy(options);
}

static void reflection_has_types_and_a_layout(void)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_REFLECT_INTERFACE, true);
    sheen_specialize(options, 7, 5);
    sheen_result *result =
        compile_compute(options, "#version 450\n"
                                 "#extension GL_EXT_buffer_reference : require\n"
                                 "layout(constant_id = 7) const int COUNT = 2;\n"
                                 "layout(set = 1, binding = 3, r8ui) uniform uimage2DArray marks[COUNT];\n"
                                 "layout(buffer_reference) buffer Node;\n"
                                 "layout(buffer_reference) buffer Node { mat2 turn; Node next; };\n"
                                 "layout(push_constant) uniform Push { layout(offset = 8) Node first; };\n"
                                 "void main() {}\n");
    const sheen_variable *marks = sheen_result_variable(result, 1), *push = sheen_result_variable(result, 2);
    CHECK(marks && marks->type.dimensions[0] == 5 && marks->type.is_arrayed);
    CHECK(marks && strcmp(marks->type.image_format, "r8ui") == 0 &&
          strcmp(marks->type.image_dimension, "2D") == 0);
    const sheen_type *node = push ? &push->type.members[0].type : NULL;
    CHECK(node && node->referent_size == 24 && node->members[0].matrix_stride == 8);
    CHECK(node && node->members[1].offset == 16 && node->members[1].type.members == node->members);

    enum { STORAGE_IMAGE = 3, COMPUTE_BIT = 0x20 };
    const sheen_binding *binding = sheen_result_binding(result, 0);
    CHECK(binding && binding->set == 1 && binding->binding == 3 && binding->count == 5);
    CHECK(binding && binding->descriptor_type == STORAGE_IMAGE && binding->stage_flags == COMPUTE_BIT);
    const sheen_push_range *range = sheen_result_push_range(result, 0);
    CHECK(range && range->offset == 8 && range->size == 8 && !sheen_result_push_range(result, 1));
    sheen_result_destroy(result);
    sheen_options_destroy(options);
}

static sheen_result *fold(void)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_PRINT_TREES, true);
    sheen_set(options, SHEEN_OPTIMIZATION, SHEEN_OPTIMIZE_SPEED);
    sheen_result *result = compile_compute(
        options,
        "#version 450\n"
        "layout(STD430, BINDING = 0) buffer B { vec4 a, b; double c; };\n"
        "void main() { float third = 1.0; third /= 3.0;\n"
        "  a = vec4(0.1, 1e-40, sqrt(-1.0), third); b = vec4(1e30 * 1e30, 1.0 / 0.0, sin(0.7), round(2.5));\n"
        "  c = 1.2345678901234567890123e-310lf; }\n");
    sheen_options_destroy(options);
    return result;
}

static void check_same_as(const sheen_result *usual)
{
    sheen_result *result = fold();
    CHECK(same_modules(sheen_result_module(result, 0), sheen_result_module(usual, 0)));
    CHECK(strcmp(sheen_result_text(result, SHEEN_TEXT_LINKED_TREE, 0, NULL),
                 sheen_result_text(usual, SHEEN_TEXT_LINKED_TREE, 0, NULL)) == 0);
    sheen_result_destroy(result);
}

static void the_host_changes_no_result(void)
{
    sheen_result *usual = fold();
    /* CI gives a Turkish one, which has a decimal comma and no dot on the small I. */
    (void)setlocale(LC_ALL, "");
    check_same_as(usual);
    fesetround(FE_DOWNWARD);
    check_same_as(usual);
    CHECK(fegetround() == FE_DOWNWARD);
    fesetenv(FE_DFL_ENV);
#ifdef __SSE__
    enum { FLUSH_AND_TRAP_ALL = 0x8040 };
    _mm_setcsr(FLUSH_AND_TRAP_ALL);
    check_same_as(usual);
    CHECK(_mm_getcsr() == FLUSH_AND_TRAP_ALL);
    fesetenv(FE_DFL_ENV);
#endif
    sheen_result_destroy(usual);
}

int main(void)
{
    RUN(steps_give_what_one_call_gives);
    RUN(a_module_needs_no_target);
    RUN(a_split_source_counts_its_strings);
    RUN(reflection_has_types_and_a_layout);
    RUN(the_host_changes_no_result);
    return summary();
}
