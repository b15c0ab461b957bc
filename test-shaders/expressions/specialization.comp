#version 450
// sheen: -V -i
#extension GL_EXT_nonuniform_qualifier : require
layout(constant_id = 0) const int count = 2;
layout(constant_id = 1) const float scale = 1.0;
const int table[2] = int[](3, 4);
void main()
{
    nonuniformEXT int which;
    float sized[count];
    -count + 1; table[count - 1]; ivec2(count, 1).y; count > 1 ? 1 : 2; double(scale); vec2(scale, 1.0);
    scale + 1.0; float(count); vec2(scale, 1); // none of these is one
    sized.length();
    sized[which + 1]; nonuniformEXT(count);
}
