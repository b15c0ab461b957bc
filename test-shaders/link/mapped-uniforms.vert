#version 450
// sheen: -G --aml -l -H mapped-uniforms.frag
// deviates: the reference gives different uniforms one location
uniform float pair[2], common_to_both;
void main() { gl_PointSize = pair[1] + common_to_both; }
