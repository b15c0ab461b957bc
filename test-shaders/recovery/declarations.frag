// sheen: --diagnostics=gcc
// deviates: it has no such format
#version 450
struct Light { vec3 color float power; vec3 at; }
layout(binding = 0) uniform Scene { Light light; 4 count; mat4 view; };
const int SIZE = missing;
float weights[SIZE];
float table[2] = {1.0, + };
vec5 wide;
float helper(float a, ) { return a; }
void declared()
float twice(float x) { return 2.0 * x; }
void declared() {}
void main()
{
    float sum = light.power * count + table[0] + wide.x + helper(1.0);
    int sum;
    sum = twice(1.0, 2.0);
    vec2 pair = light.color;
    pair.z = 1.0;
