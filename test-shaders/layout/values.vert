#version 450
// Values of layout identifiers: their ranges, and what counts as a constant.
const int base = 2;
uniform int runtime;
layout(LOCATION = base + 1) in vec4 anyCase;
layout(location = 1, location = 5) in vec4 lastWins;
layout(location = -1) in vec4 negative;
layout(location = runtime) in vec4 notConstant;
layout(location = 4095) in vec4 farAway;
layout(location) in vec4 noValue;
layout(std140 = 1) uniform;
layout(location = 9, component = 4) in float fifthComponent;
layout(binding = 65535) uniform sampler2D farBinding;
layout(set = 1) uniform sampler2D vulkanOnly;
layout(constant_id = 1) const int spirvOnly = 1;
layout(std140) uniform Block { layout(align = 12) vec4 member; };
layout(xfb_buffer = 4, xfb_stride = 260) out;
layout(early_fragment_tests) in;
void main() {}
