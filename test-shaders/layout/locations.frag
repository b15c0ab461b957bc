#version 450
// Locations and components: sizes, overlaps and aliases (4.4.1, 4.4.2).
struct Pair { vec4 first; mat2 second; };
layout(location = 0) in Pair pair;
layout(location = 2) in float insidePair;
layout(location = 3) flat in dvec3 wide;
layout(location = 4, component = 2) flat in double afterWide;
layout(location = 5) in vec2 low;
layout(location = 5, component = 2) in float high;
layout(location = 5, component = 3) flat in int otherType;
layout(location = 6, component = 2) in vec3 overflowing;
layout(location = 7, component = 1) flat in double odd;
layout(location = 8, component = 1) in mat2 matrix;
layout(location = 12) in Counted { vec4 twelve; layout(location = 20) mat3 twenty; float next; };
in Mixed { layout(location = 30) vec4 placed; vec4 unplaced; };
layout(location = 0, index = 0) out vec4 first;
layout(location = 0, index = 1) out vec4 second;
layout(index = 1) out vec4 indexAlone;
layout(location = 32) out vec4 beyondDrawBuffers;
layout(location = 3) uniform mat4 transforms[2];
layout(location = 4) uniform float insideTransforms;
void main() {}
