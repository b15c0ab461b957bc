#version 460
// sheen: --strict -C --target-env vulkan1.2
// deviates: the reference has no --strict, and accepts every line
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) readonly buffer Cell { int value; };
layout(binding = 0) buffer Data { writeonly int taken; int table[4]; Cell cell; };
void use(int value) {}
void main()
{
    vec2 v; float a[], b[];
    taken += 1;
    table[taken] = 0;
    use(taken);
    ivec2(1, taken);
    cell.value = 1;
    v.xk;
    +true;
    a = b;
}
