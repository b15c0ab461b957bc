#version 330
// sheen: -C
uniform int whole;
uniform float real;

void main()
{
    mix(whole, whole, real > 0.0);
    fma(real, real, real);
    ldexp(real, whole);
    subgroupQuadAny(true);
    bitCount(whole);
}
