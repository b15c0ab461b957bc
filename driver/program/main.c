/* The program. Started as glslc it is glslc, and under any other name it is glslang. */
#include "driver/host/outputs.h"
#include "driver/host/system.h"
#include "driver/program/command.h"

int main(int count, char **arguments)
{
    if (count < 1)
        return EXIT_USAGE;
    system_prepare_heap();
    output_prepare_signals();
    const char *name = path_file_name(arguments[0]);
    char stem[sizeof "glslc."] = "";
    memcpy(stem, name, MINIMUM(strcspn(name, "."), sizeof stem - 1));
    bool is_glslc = text_is_in_any_case(stem, "glslc");
    Report report = {REPORT_NONE};
    Command command = {
        .program = arguments[0],
        .dialect = is_glslc ? SHEEN_DIALECT_GLSLC : SHEEN_DIALECT_GLSLANG,
        .arguments = {.items = (const char **)arguments + 1, .count = (uint32_t)count - 1},
        .report = &report,
    };
    command_run(&command);
    int status = command_finish(&command);
    report_close(&report);
    return status;
}
