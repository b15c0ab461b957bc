/* Usage: warm RUNS (STAGE_NUMBER FILE)...
 * Compiles each file again and again in one process, and prints the module's size and the median
 * processor time in seconds. */
#define _POSIX_C_SOURCE 200809L
#include "scripts/bench/warm.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_RUNS = 1000, LARGEST_FILE = 1 << 24 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int compare_times(const void *left, const void *right)
{
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static void time_file(int stage, const char *path, long runs)
{
    static char text[LARGEST_FILE + 1];
    static double times[MOST_RUNS];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    size_t length = fread(text, 1, LARGEST_FILE, file);
    text[length] = '\0';
    fclose(file);

    size_t words = warm_compile(stage, text, length);
    for (long run = 0; run < runs; run++) {
        double start = now();
        warm_compile(stage, text, length);
        times[run] = now() - start;
    }
    qsort(times, (size_t)runs, sizeof *times, compare_times);
    printf("%zu %.9f\n", words, times[runs / 2]);
}

int main(int count, char **arguments)
{
    long runs = count > 1 ? strtol(arguments[1], NULL, 10) : 0;
    if (runs < 1 || runs > MOST_RUNS)
        return EXIT_FAILURE;
    warm_begin();
    for (int i = 2; i + 1 < count; i += 2)
        time_file((int)strtol(arguments[i], NULL, 10), arguments[i + 1], runs);
    return EXIT_SUCCESS;
}
