/* The optimiser, validator, assembler and disassembler of SPIRV-Tools. They are run as programs, and
 * only on request, so that a plain compilation neither loads nor needs them. */
#ifndef SHEEN_DRIVER_HOST_SPIRV_TOOLS_H
#define SHEEN_DRIVER_HOST_SPIRV_TOOLS_H

#include "sheen.h"
#include "support/buffer.h"

typedef enum ToolStatus {
    TOOL_SUCCEEDED, /* and its output is whole */
    TOOL_REFUSED,   /* it found fault with its input */
    TOOL_FAILED     /* it is missing, too old or broken */
} ToolStatus;

typedef struct ToolResult {
    ToolStatus status;
    Buffer output;
    const char *complaint; /* what the tool said, or why it failed */
} ToolResult;

/* The options give the target environment. */
ToolResult spirv_tools_optimize(Arena *arena, const sheen_options *options, sheen_optimization aim,
                                bool strips_names, const sheen_module *module);
ToolResult spirv_tools_validate(Arena *arena, const sheen_options *options, const sheen_module *module);
ToolResult spirv_tools_disassemble(Arena *arena, const sheen_module *module);
ToolResult spirv_tools_assemble(Arena *arena, const sheen_options *options, const char *text, size_t length);

/* The module that a tool wrote. */
static inline sheen_module tool_result_module(const ToolResult *result, sheen_stage stage)
{
    return (sheen_module){stage, (const void *)result->output.bytes,
                          result->output.length / sizeof(uint32_t)};
}

#endif
