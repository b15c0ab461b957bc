/* The C tests' harness. A test is a function; main() runs each with RUN and returns summary(). */
#ifndef SHEEN_TESTS_CHECK_H
#define SHEEN_TESTS_CHECK_H

#include "sheen.h"

#include <stdio.h>
#include <string.h>

static int passed_tests, failed_tests, failed_checks;

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define RUN(test) run_test(test, #test)

static inline bool check(bool holds, const char *condition, const char *file, int line)
{
    if (!holds) {
        printf("%s:%d: expected %s\n", file, line, condition);
        failed_checks++;
    }
    return holds;
}

static inline void run_test(void (*test)(void), const char *name)
{
    failed_checks = 0;
    test();
    if (failed_checks)
        printf("FAIL %s\n", name);
    *(failed_checks ? &failed_tests : &passed_tests) += 1;
}

static inline int summary(void)
{
    printf("%d passed, %d failed\n", passed_tests, failed_tests);
    return failed_tests != 0;
}

static inline sheen_source source_of(sheen_stage stage, const char *name, const char *text)
{
    return (sheen_source){stage, name, text, strlen(text), NULL};
}

static inline bool same_module(const sheen_module *left, const sheen_module *right)
{
    return left && right && left->word_count == right->word_count &&
           memcmp(left->words, right->words, left->word_count * sizeof(uint32_t)) == 0;
}

#endif
