#include "driver/process_names.h"

const char *process_of_switch(sheen_setting setting)
{
    switch (setting) {
    case SHEEN_NO_STORAGE_FORMAT: return "no-storage-format";
    case SHEEN_AUTO_BINDINGS: return "auto-map-bindings";
    case SHEEN_AUTO_LOCATIONS: return "auto-map-locations";
    case SHEEN_HLSL_IO_MAPPING: return "hlsl-iomap";
    case SHEEN_INVERT_Y: return "invert-y";
    case SHEEN_HLSL_POSITION_W: return "dx-position-w";
    case SHEEN_BINDINGS_PER_RESOURCE_TYPE: return "bindings-per-resource-type";
    case SHEEN_DISCARD_IS_TERMINATE: return "discard-is-terminate";
    case SHEEN_RELAXED_ERRORS: return "relaxed-errors";
    case SHEEN_SUPPRESS_WARNINGS: return "suppress-warnings";
    case SHEEN_KEEP_UNCALLED: return "keep-uncalled";
    case SHEEN_RELAX_BINDING_LIMITS: return "relax-set-binding-limits";
    case SHEEN_HLSL_OFFSETS: return "hlsl-offsets";
    default: return NULL;
    }
}

const char *process_of_shift(sheen_resource resource)
{
    static const char names[][32] = {"shift-sampler-binding",
                                     "shift-texture-binding",
                                     "shift-image-binding",
                                     "shift-ubo-binding",
                                     "shift-ssbo-binding",
                                     "shift-uav-binding",
                                     "shift-combined-sampler-binding",
                                     "shift-as-binding"};
    return (unsigned)resource < COUNT_OF(names) ? names[resource] : NULL;
}

void add_target_processes(Buffer *lines, const sheen_options *options, int spirv)
{
    bool is_vulkan = sheen_get(options, SHEEN_CLIENT) == SHEEN_CLIENT_VULKAN;
    buffer_add(lines, is_vulkan ? "client vulkan100\n" : "client opengl100\n");
    if (spirv > 10)
        buffer_format(lines, "target-env spirv1.%d\n", spirv - 10);
    if (is_vulkan)
        buffer_format(lines, "target-env vulkan1.%d\n", sheen_get(options, SHEEN_VULKAN_VERSION) - 10);
    else
        buffer_add(lines, "target-env opengl\n");
}
