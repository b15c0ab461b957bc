#version 460
// sheen: -V -H
// deviates: the reference names FragDepth without DepthReplacing
layout(location = 0) out float shade;

void main() { shade = gl_FragDepth; }
