#version 450
in vec4 color;
uniform float scale;
buffer Data { readonly int given; writeonly int taken; };
const int one = 1;
void main()
{
    vec2 v; int i;
    color.x = 0.0; scale++; one = 2; given = 1; gl_FragCoord = color;
    v.xx = v; (v + v).x = 0.0;
    i = taken; float(taken);
    taken += 1; // the reference misses this read
}
