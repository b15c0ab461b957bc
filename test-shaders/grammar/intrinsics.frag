#version 450
// sheen: -V -i -H --target-env vulkan1.2
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(extensions = ["SPV_EXT_shader_stencil_export", "SPV_KHR_float_controls"],
                     capabilities = [5013, 4464], 5027);
spirv_execution_mode(4459, 32u);

spirv_decorate(11, 5014) out int stencil;
spirv_decorate_string(5635, "COLOR0") layout(location = 0) out vec4 colour;
spirv_storage_class(6) float hidden;
spirv_type(id = 20) truth;
spirv_type(id = 22, 32) real;
spirv_type(id = 23, float, 3) triple;

spirv_instruction(capabilities = [51], id = 210) float fine_slope(float x);

void main()
{
    stencil = 1;
    colour = vec4(fine_slope(hidden));
}
