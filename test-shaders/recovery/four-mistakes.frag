// sheen: --diagnostics=gcc
// deviates: it has no such format
#version 450
layout(location = 0) in vec3 normal;
layout(location = 0) out vec4 color;
void main()
{
    vec3 unit = normalize(normal)
    float light = dot(unit, sun);
    color = vec4(unit * light, sun.x);
    int steps = light;
    color.a = float(steps) + ;
    color.rgb *= light;
}
