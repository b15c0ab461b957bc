// sheen: -H
#version 450
layout(location = 0) in vec3 v;
layout(location = 1) flat in uvec2 u;
layout(location = 0) out vec3 color;
void main()
{
    vec3 whole;
    ivec3 exponent;
    uvec2 carry, high, low;
    color = clamp(v, 0.0, 1.0) + smoothstep(0.25, 0.75, v) + mod(v, 2.0) + atan(v, v.zyx) + atan(v);
    color += mix(v, color, lessThan(v, color)) + modf(v, whole) + frexp(v, exponent) + dot(v.x, v.y);
    color.xy += modf(v.xy, whole.zx);
    umulExtended(uaddCarry(u, u, carry), max(u, 3u), high, low);
    color *= matrixCompMult(outerProduct(v, v), mat3(2.0)) * float(findMSB(high.x) + bitCount(low.y));
    color += dFdxFine(v) + interpolateAtOffset(v.zyx, vec2(0.25));
}
