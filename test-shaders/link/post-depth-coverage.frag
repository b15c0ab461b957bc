#version 450
// sheen: -l
#extension GL_EXT_post_depth_coverage : require
layout(post_depth_coverage) in;
void main() {}
