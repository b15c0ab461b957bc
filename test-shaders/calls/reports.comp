// sheen: --target-env vulkan1.3 -H
#version 450
#extension GL_EXT_debug_printf : require
#extension GL_EXT_abort : require
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(set = "GLSL.std.450", id = 4) float magnitude(float x);
spirv_instruction(id = 61) uint fetch(spirv_by_reference uint x, spirv_literal int access);
void main()
{
    uint index = gl_LocalInvocationIndex;
    debugPrintfEXT("index %u, size %f", fetch(index, 1), magnitude(-2.0));
    if (index > 8u)
        abortEXT("too far: %u %f", index, 0.5);
}
