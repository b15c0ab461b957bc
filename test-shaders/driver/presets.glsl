// sheen: --preset shadertoy presets.glsl
// sheen: --preset webgl -S frag presets.glsl
// sheen: --preset webgl2 -S frag presets.glsl
// sheen: --preset other presets.glsl
// deviates: the reference has no presets
#ifdef HW_PERFORMANCE
void mainImage(out vec4 colour, in vec2 at) { colour = texture(iChannel3, at / iResolution.xy) * iTime; }
#else
void main() { while (gl_FragCoord.x > 0.0) discard; }
#endif
