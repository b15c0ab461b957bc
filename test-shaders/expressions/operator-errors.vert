#version 450
struct S { int a; };
uniform sampler2D tex;
void nothing() {}
void main()
{
    float f; int i; bool b; vec2 v2; vec3 v3; mat2 m; S s; float a[2];
    v2 + v3;
    v3 * m;
    v2 < v2;
    i << v2;
    i % f;
    f && b;
    s + s;
    !f; ~f; -b; ++1;
    i += f;
    f *= v2;
    f = nothing();
    tex == tex;
    f ? 1 : 2;
    v2 ? 1 : 2;
    b ? v2 : f;
    missing + missing;
}
