#version 460
layout(early_fragment_tests) in;
uniform Light { vec4 tint; } lamp;
uniform sampler2D albedo;
vec4 shade(vec2 at) { return texture(albedo, at) + lamp.tint * gl_FragCoord.z; }
