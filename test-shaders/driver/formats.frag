#version 450
// sheen: -V --diagnostics=rich
// sheen: --diagnostics=gcc -Werror
// sheen: --diagnostics=gcc -Wno-unknown-extension
// sheen: -V --diagnostics=json
// sheen: -V --diagnostics=sarif
// deviates: the reference has no --diagnostics
#extension GL_GOOGLE_include_directive : require
#extension GL_NO_such_extension : enable
#include "lib/faulty.h"

void main()
{
	/* déjà vu */ vec3 tint = vec2(1.0);
	sin(tint, (1));
}
