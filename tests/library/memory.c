/* The library frees all that it takes, even when any one allocation fails. The linker's --wrap
 * sends its calls of the allocator here. */
#include "tests/library/samples.h"

#include <stdlib.h>

static long live_blocks;
static long until_failure = -1; /* allocations that will still succeed; negative for all */
static bool has_failed;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);
void *__wrap_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void __wrap_free(void *memory);

void *__wrap_realloc(void *memory, size_t size)
{
    if (until_failure >= 0 && until_failure-- == 0) {
        has_failed = true;
        return NULL;
    }
    live_blocks += !memory;
    return __real_realloc(memory, size);
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *memory = __wrap_realloc(NULL, count * size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void __wrap_free(void *memory)
{
    live_blocks -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static sheen_status status_then_destroy(sheen_result *result)
{
    sheen_status status = sheen_result_status(result);
    sheen_result_destroy(result);
    return status;
}

/* Fails the first allocation, then the second, and so on, until the work gets to its end. */
static void fail_each_allocation(sheen_status (*work)(void), sheen_status expected)
{
    for (long allowed = 0;; allowed++) {
        until_failure = allowed;
        has_failed = false;
        sheen_status status = work();
        until_failure = -1;
        CHECK(status == (has_failed ? SHEEN_OUT_OF_MEMORY : expected));
        CHECK(live_blocks == 0);
        if (!has_failed) {
            CHECK(allowed > 1);
            return;
        }
    }
}

static sheen_status compile_with_clone(bool is_broken)
{
    sheen_options *options = sample_options(), *clone = sheen_options_clone(options);
    sheen_options_destroy(options);
    sheen_status status = status_then_destroy(compile_sample(clone, is_broken));
    sheen_options_destroy(clone);
    return status;
}

static sheen_status compile_sound(void)
{
    return compile_with_clone(false);
}

static sheen_status compile_broken(void)
{
    return compile_with_clone(true);
}

/* Large enough that the arena needs many blocks, and so fails in the middle of every pass. */
static sheen_status compile_large_and_list(void)
{
    enum { FUNCTIONS = 600, DEPTH = 3000 };
    static char text[FUNCTIONS * 120 + DEPTH * 2 + 200];
    int length = snprintf(text, sizeof text,
                          "#version 450\n#define TWICE(x) (x + x)\nvec4 f0(vec4 v) { return v; }\n");
    for (int i = 1; i <= FUNCTIONS; i++) {
        length +=
            snprintf(text + length, sizeof text - (size_t)length,
                     "vec4 f%d(vec4 v) { if (v.x > %d.5) v = TWICE(v); return sin(f%d(v)); }\n", i, i, i - 1);
    }
    length +=
        snprintf(text + length, sizeof text - (size_t)length, "void main() { gl_Position = f%d(", FUNCTIONS);
    memset(text + length, '(', DEPTH);
    length += DEPTH + snprintf(text + length + DEPTH, 20, "vec4(1)");
    memset(text + length, ')', DEPTH);
    (void)snprintf(text + length + DEPTH, 20, "); }\n");

    sheen_options *options = sample_options();
    sheen_set(options, SHEEN_OPTIMIZATION, SHEEN_OPTIMIZE_SPEED);
    sheen_source source = source_of(SHEEN_STAGE_VERTEX, "large.vert", text);
    sheen_result *result = sheen_compile(options, &source, 1);
    const sheen_module *module = sheen_result_module(result, 0);
    sheen_status listed =
        module ? status_then_destroy(sheen_list_spirv(module->words, module->word_count)) : SHEEN_OK;
    sheen_status compiled = status_then_destroy(result);
    sheen_options_destroy(options);
    return compiled == SHEEN_OK ? listed : compiled;
}

static sheen_status read_limits_and_preprocess(void)
{
    sheen_options *options = sample_options();
    sheen_read_limits(options, "odd.conf", "MaxLights 3\nMaxNothing 4\n", 25);
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_PREPROCESS);
    sheen_status status = status_then_destroy(compile_sample(options, false));
    sheen_options_destroy(options);
    return status;
}

static const char EDITED[] =
    "#version 450\n#define TWICE(x) (x + x)\nint f(int a) { return TWICE(a); }\nvoid main() { f(1); }";

static sheen_status complete_a_name(void)
{
    sheen_source source = source_of(SHEEN_STAGE_VERTEX, "a.vert", EDITED);
    return status_then_destroy(sheen_complete(&source, "a.vert", (size_t)(strstr(EDITED, "1)") - EDITED)));
}

static sheen_status rename_a_function(void)
{
    sheen_source source = source_of(SHEEN_STAGE_VERTEX, "a.vert", EDITED);
    return status_then_destroy(
        sheen_rename(&source, 1, "a.vert", (size_t)(strstr(EDITED, "f(1") - EDITED), "g"));
}

/* The search goes on without its workspace, so not every failure shows. */
static void any_allocation_can_fail_in_a_rename(void)
{
    has_failed = true;
    for (long allowed = 0; has_failed; allowed++) {
        until_failure = allowed;
        has_failed = false;
        sheen_status status = rename_a_function();
        until_failure = -1;
        CHECK((status == SHEEN_OK || (has_failed && status == SHEEN_OUT_OF_MEMORY)) && live_blocks == 0);
    }
}

static void any_allocation_can_fail(void)
{
    fail_each_allocation(complete_a_name, SHEEN_OK);
    fail_each_allocation(compile_sound, SHEEN_OK);
    fail_each_allocation(compile_broken, SHEEN_COMPILE_ERROR);
    fail_each_allocation(compile_large_and_list, SHEEN_OK);
    fail_each_allocation(read_limits_and_preprocess, SHEEN_OK);
}

static void ten_thousand_compiles_leak_nothing(void)
{
    sheen_options *options = sample_options();
    long before = live_blocks;
    int as_expected = 0;
    for (int i = 0; i < 10000; i++)
        as_expected +=
            status_then_destroy(compile_sample(options, i % 2)) == (i % 2 ? SHEEN_COMPILE_ERROR : SHEEN_OK);
    CHECK(as_expected == 10000);
    CHECK(live_blocks == before);
    sheen_options_destroy(options);
}

static sheen_result *compile_small(sheen_workspace *workspace)
{
    sheen_source source =
        source_of(SHEEN_STAGE_VERTEX, "small.vert", "#version 450\nvoid main() { gl_Position = vec4(1); }\n");
    return sheen_compile_in(workspace, NULL, &source, 1);
}

static void a_workspace_serves_the_next_compile(void)
{
    sheen_workspace *workspace = sheen_workspace_create();
    sheen_result *alone = compile_small(NULL);
    sheen_result_destroy(compile_small(workspace));
    long before = live_blocks;
    sheen_result *result = compile_small(workspace);
    CHECK(live_blocks == before + 1); /* the result itself */
    sheen_workspace_destroy(workspace);
    const sheen_module *module = sheen_result_module(result, 0), *expected = sheen_result_module(alone, 0);
    CHECK(module->word_count == expected->word_count &&
          memcmp(module->words, expected->words, 4 * module->word_count) == 0);
    sheen_result_destroy(result);
    sheen_result_destroy(alone);
    CHECK(live_blocks == 0);
}

/* A workspace that cannot be made, or cannot grow, is no failure. */
static void any_allocation_can_fail_in_a_workspace(void)
{
    has_failed = true;
    for (long allowed = 0; has_failed; allowed++) {
        until_failure = allowed;
        has_failed = false;
        sheen_workspace *workspace = sheen_workspace_create();
        int successes = 0;
        for (int i = 0; i < 3; i++)
            successes += status_then_destroy(compile_small(workspace)) == SHEEN_OK;
        sheen_workspace_destroy(workspace);
        until_failure = -1;
        CHECK(successes >= 3 - has_failed && live_blocks == 0);
    }
}

int main(void)
{
    RUN(a_workspace_serves_the_next_compile);
    RUN(any_allocation_can_fail_in_a_workspace);
    RUN(any_allocation_can_fail);
    RUN(any_allocation_can_fail_in_a_rename);
    RUN(ten_thousand_compiles_leak_nothing);
    return summary();
}
