#include "driver/host/outputs.h"
#include "driver/host/system.h"
#include "driver/server/server.h"

#include <stdio.h>

static const char USAGE[] =
    "Usage: sheen-lsp [--build <folder>]...\n\n"
    "A language server for GLSL, which an editor starts. It speaks LSP 3.17 on standard\n"
    "input and output.\n\n"
    "  --build <folder>    also look for the commands of a build there\n"
    "  --stdio             no effect\n"
    "  --version           print the version\n";

/* Returns the exit status, or -1 to go on. Clients add flags of their own that name their process. */
static int read_flags(Server *server, char **arguments)
{
    for (; *arguments; arguments++) {
        if (text_is(*arguments, "--build") && arguments[1]) {
            const char *folder =
                path_in(&server->lasting, system_working_directory(&server->lasting), *++arguments);
            VECTOR_PUSH(&server->lasting, server->build_folders, folder);
        } else if (text_is(*arguments, "--version") || text_is(*arguments, "--help")) {
            return fputs(arguments[0][2] == 'v' ? "sheen-lsp " SHEEN_VERSION "\n" : USAGE, stdout) < 0;
        } else if (!text_is(*arguments, "--stdio") && !text_starts_with(*arguments, "--clientProcessId")) {
            fprintf(stderr, "sheen-lsp: unknown or incomplete option '%s'\n%s", *arguments, USAGE);
            return 2;
        }
    }
    return -1;
}

int main(int count, char **arguments)
{
    static Server server;
    output_prepare_signals();
    server.lasting = server.arena = (Arena){.out_of_memory = &server.leave};
    server.input = (Buffer){.arena = &server.lasting};
    if (count < 1 || setjmp(server.leave))
        return 2;
    int status = read_flags(&server, arguments + 1);
    if (status >= 0)
        return status;
    server.workspace = sheen_workspace_create();
    serve(&server);
    return server.phase != PHASE_SHUT_DOWN;
}
