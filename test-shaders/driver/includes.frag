#version 450
// sheen: -E -Isystem
// sheen: -V -Isystem/ --depfile out.d -o out.spv
// sheen: -V
// glslc: -Isystem
#extension GL_GOOGLE_include_directive : require
#include "lib/outer.h"
#include <gain.h>

void main() { float value = GAIN * sibling; }
