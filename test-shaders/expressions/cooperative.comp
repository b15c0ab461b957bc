#version 460
// sheen: -V -i -C
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_long_vector : require
#define MATRIX(T, use) coopmat<T, 3, 8, 8, use>
void main()
{
    MATRIX(float, 0) m; coopvecNV<uint, 3> c; vector<float, 5> v; vector<int, 5> n; vec3 w;
    m * 2.0 - m; m[0]; m.length(); MATRIX(int, 0)(m);
    c * 2; coopvecNV<uint, 3>(w);
    v + n; vector<float, 5>(w, 1, 2); vector<int, 5>(1, 2, 3, 4, 5)[3];
    m + 1.0; m.x; MATRIX(float, 1)(m); MATRIX(float, 0)(w); c[3]; v.x;
}
