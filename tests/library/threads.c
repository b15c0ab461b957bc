/* Eight threads compile at once with one set of options, each on the 1 MB stack that the library
 * promises to fit. CI runs this under ThreadSanitizer. */
#define _POSIX_C_SOURCE 200809L
#include "tests/library/samples.h"

#include <pthread.h>

enum { THREADS = 8, ROUNDS = 40, STACK_SIZE = 1 << 20 };

typedef struct Worker {
    pthread_t thread;
    const sheen_options *options;
    const sheen_result *sound, *broken;
    int matches;
} Worker;

static bool same_text(const sheen_result *left, const sheen_result *right, sheen_text text)
{
    return strcmp(sheen_result_text(left, text, 0, NULL), sheen_result_text(right, text, 0, NULL)) == 0;
}

static void *work(void *state)
{
    Worker *worker = state;
    for (int round = 0; round < ROUNDS; round++) {
        sheen_result *sound = compile_sample(worker->options, false);
        sheen_result *broken = compile_sample(worker->options, true);
        worker->matches +=
            same_module(sheen_result_module(sound, 1), sheen_result_module(worker->sound, 1)) &&
            same_text(sound, worker->sound, SHEEN_TEXT_LINKED_TREE) &&
            same_text(broken, worker->broken, SHEEN_TEXT_LOG);
        sheen_result_destroy(sound);
        sheen_result_destroy(broken);
    }
    return NULL;
}

static void threads_get_what_one_thread_gets(void)
{
    sheen_options *options = sample_options();
    sheen_result *sound = compile_sample(options, false), *broken = compile_sample(options, true);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    Worker workers[THREADS];
    int started = 0;
    for (; started < THREADS; started++) {
        workers[started] = (Worker){.options = options, .sound = sound, .broken = broken};
        if (!CHECK(pthread_create(&workers[started].thread, &attributes, work, &workers[started]) == 0))
            break;
    }
    for (int i = 0; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        CHECK(workers[i].matches == ROUNDS);
    }
    pthread_attr_destroy(&attributes);
    sheen_result_destroy(sound);
    sheen_result_destroy(broken);
    sheen_options_destroy(options);
}

int main(void)
{
    RUN(threads_get_what_one_thread_gets);
    return summary();
}
