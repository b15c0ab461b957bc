#version 450
layout(binding = 3) uniform sampler2D layers[2];
layout(set = 1, binding = 4) uniform texture2D detail;
layout(binding = 5) uniform sampler nearest;
layout(binding = 6, r32f) uniform image2D marks;
layout(location = 1) in vec2 place;
layout(location = 0) out vec4 colour;
void main()
{
    if (place.x < 0.0)
        discard;
    colour = texture(layers[1], place) + texture(sampler2D(detail, nearest), place);
    imageStore(marks, ivec2(0), min(colour, 1.0));
}
