#version 450
// sheen: -C
layout(vertices = 3) out;

void elsewhere()
{
    barrier();
}

void main()
{
    barrier();
    if (gl_InvocationID == 0) {
        barrier();
        return;
    }
    barrier();
}
