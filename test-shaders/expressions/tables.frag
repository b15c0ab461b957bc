// sheen: -V -H
// Constant vectors and arrays: those whose arguments are just their parts, and their near misses.
#version 450
layout(location = 0) flat in int at;
layout(location = 0) out vec4 colour;
const float half_way = 0.5;
const float repeated[] = float[](1.0, 2.0, 1.0, half_way, 3.0, 4.0, 5.0, 6.0, 7.0, 2.0, (8.0), -1.0);
const float converted[3] = {1.0, 2, 9u};
const vec2 pairs[2] = {vec2(1.0, 2.0), {2.0, 1.0}};
const mat2 turns[] = mat2[](mat2(1.0, 0.0, 0.0, 1.0), mat2(2.0));
const bvec2 flags[2] = bvec2[2](bvec2(true, false), bvec2(false, 1));
void main()
{
    colour = vec4(repeated[at], converted[at], turns[at] * pairs[at]) * vec2(flags[at]).xyxy;
}
