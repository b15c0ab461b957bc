#version 450
// sheen: -V -H
// deviates: glslang asks for an extension wherever its messages name files
#line 10 7
layout(location = 0) out int number;
void main() { number = __FILE__; }
