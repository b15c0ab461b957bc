#version 460
// sheen: -V -H
// deviates: the reference leaves out the capabilities of the members that these extensions add
#extension GL_NV_stereo_view_rendering : require
#extension GL_NVX_multiview_per_view_attributes : require
layout(triangles) in;

void main() { gl_Position = gl_in[0].gl_Position; }
