#version 450
uniform sampler2D scene;
uniform texture2D detail;
uniform sampler nearest;
layout(rgba8) uniform image2D marks;
uniform Light { vec4 tint; mat4 turn[2]; };
buffer Counts { uint counts[]; };
in vec2 place;
out vec4 colour;
void main()
{
    colour = texture(scene, place) + texture(sampler2D(detail, nearest), place) * turn[1] * tint;
    imageStore(marks, ivec2(counts[2]), colour);
}
