#version 450
// sheen: -Wall
// sheen: -Wall --diagnostics=gcc -Wno-unused-variable
// deviates: the reference has no -Wall
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 colour;
struct Light { vec3 position; float power; };

float never_set() { float x; return x; }
float on_one_path() { float x; if (tint.x > 0.0) x = 1.0; return x; }
vec4 partly() { vec4 v; v.xyz = tint.xyz; return v; }
float one_component() { vec2 v; v.x = 1.0; return v.y; }
float one_member() { Light light; light.position = tint.xyz; return light.power; }
float one_element() { float list[2]; list[0] = 1.0; return list[1]; }
float accumulated() { float sum; for (int i = 0; i < 4; i++) sum += tint[i]; return sum; }
float after_loop(int count) { float last; for (int i = 0; i < count; i++) last = tint.x; return last; }
float without_default(int mode) { float x; switch (mode) { case 0: x = 1.0; break; case 1: x = 2.0; } return x; }
void grow(inout float x) { x *= 2.0; }
float as_inout() { float x; grow(x); return x; }
void reads_its_output(out float x) { x = x + 1.0; }
void forgets_its_output(out float x) { if (tint.x > 0.0) return; x = 1.0; }

float falls_off(float x)
{
    if (x > 0.0)
        return 1.0;
}

void main()
{
    float unused = 1.0;
    for (;;) {
        break;
        colour = tint;
    }
    return;
    colour = tint;
    colour *= 2.0;
}
