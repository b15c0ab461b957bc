#version 450
// sheen: -C
// sheen: -C -s streams.vert tint.frag
// sheen: -l --quiet
// sheen: -V -s
// sheen: -E -DA=1 -UB
// sheen: --stdin -S frag --error-column
// sheen: -l --absolute-path -w
// glslc: -c streams.vert tint.frag
// glslc: -Werror
#extension GL_NO_such_extension : enable
void main() { missing = 1; }
