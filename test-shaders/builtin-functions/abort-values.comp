#version 460
// sheen: -V -C --target-env vulkan1.3
#extension GL_EXT_abort : enable
#extension GL_EXT_debug_printf : enable
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) buffer Log { int entries[]; };

void main()
{
    debugPrintfEXT(1);
    abortEXT("%d", entries[0]);
    abortEXT("%d", picture, "more", entries);
}
