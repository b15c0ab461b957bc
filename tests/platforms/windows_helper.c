/* For tests/platforms/windows.py: what only a Windows program can set up.
 *
 *     hold SHARING MILLISECONDS FILE COMMAND   runs the command while the file is open, at first
 *     library                                  writes a module that libsheen.dll made
 *     (anything else)                          as a copy named spirv-dis.exe, tells how much it was given */
#include "sheen.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static int hold(char **arguments)
{
    DWORD sharing =
        strcmp(arguments[0], "shared") == 0 ? FILE_SHARE_READ | FILE_SHARE_WRITE : FILE_SHARE_READ;
    HANDLE file = CreateFileA(arguments[2], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    PROCESS_INFORMATION child;
    if (file == INVALID_HANDLE_VALUE || !CreateProcessA(NULL, arguments[3], NULL, NULL, TRUE, 0, NULL, NULL,
                                                        &(STARTUPINFOA){sizeof(STARTUPINFOA)}, &child))
        return 99;
    WaitForSingleObject(child.hProcess, strtoul(arguments[1], NULL, 10));
    CloseHandle(file);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 99;
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}

static int use_library(void)
{
    static const char text[] = "#version 450\nvoid main() {}\n";
    sheen_result *result =
        sheen_compile(NULL, &(sheen_source){SHEEN_STAGE_VERTEX, "a", text, sizeof text - 1}, 1);
    const sheen_module *module = sheen_result_module(result, 0);
    setmode(1, O_BINARY);
    bool is_written = module && fwrite(module->words, sizeof *module->words, module->word_count, stdout);
    sheen_result_destroy(result);
    return !is_written;
}

static int act_as_tool(void)
{
    setmode(0, O_BINARY);
    int count = 0;
    while (getchar() != EOF)
        count++;
    return printf("; %d bytes\n", count) < 0;
}

int main(int count, char **arguments)
{
    if (count == 6 && strcmp(arguments[1], "hold") == 0)
        return hold(arguments + 2);
    return count == 2 && strcmp(arguments[1], "library") == 0 ? use_library() : act_as_tool();
}
