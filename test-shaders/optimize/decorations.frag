#version 450
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
#extension GL_EXT_nonuniform_qualifier : require
precision highp float;
precision highp int;
layout(binding = 0) uniform sampler2D pictures[];
layout(location = 0) in vec2 place;
layout(location = 1) flat in int index;
layout(location = 0) out vec4 result;
layout(constant_id = 0) const bool is_dark = false;

float exact(float a) { precise float product = a * a; return product; }
mediump float rough(mediump float a) { return a * a; }
vec4 look_up(int at) { return texture(pictures[nonuniformEXT(at)], place); }

void main()
{
    float slope = 0.0;
    if (is_dark)
        slope = dFdx(place.x); // stays in its branch
    result = look_up(index) * (exact(place.x) + rough(place.x) + place.x * place.x + slope);
}
