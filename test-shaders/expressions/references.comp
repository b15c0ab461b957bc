#version 460
// sheen: -i -C --target-env vulkan1.2
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference, buffer_reference_align = 8) buffer Item { int a, b, c; };
layout(buffer_reference) buffer List { int all[]; };
const int address = int(uint64_t(Item(32ul) + 1));
void main()
{
    Item item; List list; int i;
    item[i].b = address;
    item += 2;
    item - item;
    Item(list);
    list + 1; list[0]; item == item; item * 2; Item(i);
}
