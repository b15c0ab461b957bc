#version 450
// sheen: -V --aml --amb -l -H mapped-by-name.frag
// deviates: the reference numbers each stage alone, and passes over no location that is named
in dvec4 wide;
in vec4 next;
out vec4 unread, passed;
layout(location = 1) out vec4 named;
out Members { layout(location = 3) vec4 located; };
uniform Shared { vec4 tint; };
uniform Own { vec4 scale; };
void main() { passed = tint * scale; }
