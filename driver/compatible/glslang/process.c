/* The interface has no object for the compiler, only calls that begin and end its use. */
#include "driver/compatible/glslang/compiler.h"
#include "support/compiler.h"

#include <stdatomic.h>

static struct {
    atomic_flag lock;
    int client_count;
    _Atomic(sheen_workspace *) workspace;
} process = {ATOMIC_FLAG_INIT};

void count_client(int change)
{
    while (atomic_flag_test_and_set(&process.lock))
        continue;
    process.client_count = MAXIMUM(process.client_count + change, 0);
    if (process.client_count == 0)
        sheen_workspace_destroy(atomic_exchange(&process.workspace, NULL));
    else if (!process.workspace)
        process.workspace = sheen_workspace_create();
    atomic_flag_clear(&process.lock);
}

sheen_workspace *process_workspace(void)
{
    return process.workspace;
}
