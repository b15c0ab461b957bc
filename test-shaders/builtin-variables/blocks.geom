#version 450
// Redeclaring gl_PerVertex (7.1.7).
layout(points) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[2]; } gl_in[];
out gl_PerVertex { invariant vec4 gl_Position; int gl_CullDistance[1]; float extra; };
out gl_PerVertex { vec4 gl_Position; };
void main()
{
    gl_Position = gl_in[0].gl_Position;
    gl_PointSize = gl_in[0].gl_PointSize;
}
