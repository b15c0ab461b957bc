#version 330
// sheen: --diagnostics=gcc
// deviates: the reference has no such format
#define SCALED(x) ((x) * missing)
#define ONE 1
#define ONE 2
uint64_t wide;
layout(binding = 1) uniform sampler2D picture;
void main()
{
    float sample = SCALED(2.0);
    sample = SCALED(1, 2);
    demote;
    texture2D(picture, 1.0);
    int goto;
    subgroupAdd(sample);
}
#if 1
