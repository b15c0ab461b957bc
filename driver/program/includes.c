#include "driver/program/includes.h"

typedef struct Includes {
    Command *command;
    IncludeSearch search;
} Includes;

/* Running out of memory must not jump through the library, which has its own memory to free. */
static bool find_include(void *user, sheen_include *include)
{
    Command *command = ((Includes *)user)->command;
    jmp_buf out_of_memory;
    volatile bool found = false;
    command->arena.out_of_memory = &out_of_memory;
    if (setjmp(out_of_memory) == 0)
        found = include_search_find(&((Includes *)user)->search, include);
    else
        command->out_of_memory = true;
    command->arena.out_of_memory = &command->leave;
    return found;
}

void includes_install(Command *command, Words folders, Words named)
{
    Includes includes = {command, {&command->arena, command->dialect == SHEEN_DIALECT_GLSLC, folders, named}};
    sheen_set_include_callback(command->options, find_include, COPY(&command->arena, Includes, &includes));
}
