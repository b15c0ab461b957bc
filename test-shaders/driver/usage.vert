#version 450
// sheen: -E -V
// sheen: -o out.spv
// sheen: -q
// sheen: -DA
// sheen: --target-env spirv1.3
// sheen: -V450
// sheen: --no-such-flag
// sheen: -V -o no/such/folder.spv
// glslc: -std=999
// glslc: -MF out.d
// glslc: -mfmt=c -E
void main() {}
