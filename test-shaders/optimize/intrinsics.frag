#version 450
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
#extension GL_EXT_spirv_intrinsics : require
layout(location = 0) in vec2 place;
layout(location = 0) out float result;
spirv_instruction(id = 81) float lane(vec2 vector, spirv_literal int position);

void main()
{
    float unused = lane(place, 0); // given by number, so it has every effect
    result = lane(place, 1);
}
