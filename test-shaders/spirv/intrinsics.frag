#version 450
// sheen: -V -H
// Types, decorations and execution modes given by number.
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(extensions = ["SPV_EXT_shader_stencil_export"], capabilities = [5013], 5027);
spirv_decorate(11, 5014) out int stencil;
spirv_decorate(0) spirv_decorate_string(extensions = ["SPV_GOOGLE_hlsl_functionality1"], 5635, "tint")
layout(location = 0) in vec4 tint;
spirv_type(capabilities = [22], id = 21, 16, 0) counter;

void main()
{
    stencil = int(tint.a);
}
