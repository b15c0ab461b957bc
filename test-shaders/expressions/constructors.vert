#version 450
struct S { float a; ivec2 b; };
float global;
vec2 pair = vec2(global);
void main()
{
    float f; int i; vec4 v; mat2 m;
    vec3(i); vec4(v.xy, i, true); ivec2(v); bvec2(m); dvec2(m); mat3(m); mat2(v);
    S(i, ivec2(f));
    float[](f, i);
    float[][](float[](f, f), float[](1, 2));
    vec4(); vec4(f, f); vec2(v, f); mat2(m, f); vec2(S(f, ivec2(1)));
    S(f); S(v, ivec2(1)); float[3](f); float[](v); void(1);
}
