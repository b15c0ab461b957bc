/* Makes a function of each row of the file STEPS, and the table `steps` of them. */
#define STEP(name, ...)           \
    static void take_##name(void) \
    {                             \
        __VA_ARGS__;              \
    }
#include STEPS
#undef STEP

static const Step steps[] = {
#define STEP(name, ...) {#name, take_##name},
#include STEPS
#undef STEP
    {NULL, NULL}};
