// One effect of a large shader. train.py repeats it, with a number for each at sign.
#ifndef EFFECT_@
#define EFFECT_@ 1
#define STRENGTH_@ 0.@5
#if EFFECT_@ > 1 || !defined(STRENGTH_@)
#define FADE_@(value, amount) mix(value, vec3(0.0), amount) /* "unused" */
#elif (EFFECT_@ & 1) == 1
#define FADE_@(value, amount) (SCALED(value, CLAMPED(amount)) + NAMED(STRENGTH_, @))
#else
#error no fade
#endif

const float kernel@[8] = float[](0.0@12, 0.05@3, 0.12@9, 0.2@41, 0.3@07, 0.41@, 0.5@, 1.5e-3);
const uint seeds@[4] = {0x9E3@u, 0x85EBu, 16777619u, @u};
const vec4 palette@[2] = vec4[](vec4(0.@1, 0.@2, 0.@3, 1.0), vec4(0.@4, 0.@6, 0.@7, 0.5));

struct Probe@ {
    vec3 centre;
    float radius;
    mat3 basis;
    uint flags[2];
};

layout(std140, set = 1, binding = @) uniform Settings@ {
    mat4 transform;
    Probe@ probe;
    vec4 tint;
    int mode, taps;
} settings@;

#ifdef TRACE_@
#  define REPORT(value) \
    debugPrintfEXT("%f", value);
#else
#  define REPORT(value) \
    result += SCALED(value, NAMED(STRENGTH_, @));
#endif

// The share of a light that is left at a distance.
float falloff@(float distance, float radius)
{
    float ratio = CLAMPED(distance / radius);
    return ratio > 0.75 ? 0.0 : (1.0 - ratio * ratio) * STRENGTH_@;
}

// Bends a colour toward its brightest channel.
vec3 bend@(vec3 colour, float amount)
{
    float peak = max(colour.r, max(colour.g, colour.b)) - falloff@(amount, colour.z);
    vec3 bent = reflect(-colour, normalize(colour.zxy)) * SCALED(peak, CLAMPED(colour.x));
    REPORT(FADE_@(bent, colour.y))
    if (peak < 0.@ && amount != 0.0)
        bent += cross(colour, vec3(peak, 2.0, fract(amount)));
    return mix(colour, bent, amount / (1.0 + abs(peak))); // never past white
}
#undef REPORT

vec3 NAMED(gather, @)(inout Pixel pixel, vec3 colour)
{
    Probe@ probe = settings@.probe;
    vec4 place = settings@.transform * vec4(pixel.position, 1.0);
    vec3 toward = normalize(probe.centre - place.xyz / place.w);
    float weight = max(dot(pixel.normal, toward), 0.0), total = 0.0;
    for (int tap = 0; tap < settings@.taps; tap++) {
        vec2 offset = vec2(cos(float(tap)), sin(float(tap))) * kernel@[tap & 7];
        if (weight <= 0.001 && abs(offset.x) > pixel.uv.y)
            continue;
        else if ((probe.flags[0] & (1u << 3)) != 0u)
            colour.rg += texture(layers[tap], pixel.uv + offset).xy * 0.25;
        else
            colour -= FADE_@(toward.zyx, SCALED(offset.y, weight));
        total += falloff@(length(offset), probe.radius);
    }
    switch (settings@.mode) {
    case 0: colour = pow(colour, vec3(2.2)); break;
    case 1: colour *= palette@[settings@.taps % 2].rgb; break;
    default: pixel.normal = probe.basis * pixel.normal;
    }
    while (total > 4.0)
        total = total * 0.5 - float(seeds@[pixel.layer] >> 28);
    colour = bend@(colour, total) + bend@(toward, weight);
    return mix(colour, settings@.tint.rgb, smoothstep(0.0, 2.0, total)) * FADE_@(colour, weight);
}
#endif
