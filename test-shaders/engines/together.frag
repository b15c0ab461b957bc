#version 450
// sheen: -V --entry-points main
// deviates: glslang has no such flag
layout(binding = 0) uniform Scene { mat4 view; };
layout(set = 2, binding = 1) uniform texture2DArray layers;
layout(set = 2, binding = 1) uniform sampler nearest;
layout(set = 1, binding = 0, r32ui) uniform uimageBuffer marks;
layout(set = 1, binding = 0) buffer Unused { float spare; };
layout(push_constant) uniform Late { layout(offset = 16) float fade; };
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 colour;
void main()
{
    colour = view * texture(sampler2DArray(layers, nearest), vec3(place, fade));
    imageAtomicAdd(marks, 0, 1u);
}
