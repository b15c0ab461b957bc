#version 450
struct S { vec3 position; };
buffer Data { readonly S items[4]; float rest[]; } data;
void main()
{
    float f; int i; vec3 v; mat2x3 m; float a[2]; float open[];
    v.zyx.x; f.xx; m[i][1]; data.items[i].position.y; open[3];
    a.length() + v.length() + m.length() + data.rest.length();
    a[2]; a[-1]; v[3]; m[2]; a[f]; f[0]; open[i];
    v.w; v.xg; v.kx; v.xyzxy; data.missing; a.x; m.x;
    open.length(); f.length(); a.length(1);
}
