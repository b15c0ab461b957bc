/* The interface's own ways to save a module. */
#include "driver/compatible/bridge.h"
#include "driver/compatible/glslang/compiler.h"
#include "driver/host/module_text.h"
#include "driver/host/outputs.h"
#include "support/messages/program.h"

#include <stdio.h>

typedef struct Task {
    Keeper keeper;
    const sheen_module *module;
    const char *path, *variable;
    bool is_text, is_written;
} Task;

static void write_file(void *state)
{
    Task *task = state;
    Buffer contents = {.arena = &task->keeper.arena};
    if (task->is_text)
        format_hexadecimal(&contents, task->module, task->variable);
    else
        contents = format_binary(task->module);
    task->is_written = output_write(&task->keeper.arena, task->path, contents.bytes, contents.length);
}

bool write_module(const sheen_module *module, const char *path, bool is_text, const char *variable)
{
    Task task = {.module = module, .path = path, .variable = variable, .is_text = is_text};
    keeper_try(&task.keeper, write_file, &task);
    arena_release(&task.keeper.arena);
    if (!task.is_written) {
        printf(message_text(ERROR_OPEN_OUTPUT), path);
        putchar('\n');
    }
    return task.is_written;
}
