#version 450
// sheen: -l
layout(xfb_buffer = 0, xfb_stride = 12) out;
layout(xfb_buffer = 0, xfb_offset = 8) out double wide;
layout(xfb_buffer = 1, xfb_offset = 400) out float far;
void main() {}
