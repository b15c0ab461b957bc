#include "../guarded.glsl"
float nested() { return 2.0; }