#version 310 es
// Edit anything, hover over a name, or click a line to see its SPIR-V.
precision highp float;

uniform vec2 resolution;
uniform vec2 mouse;
uniform float time;
out vec4 colour;

// The height of the water, some way from a drop.
float ripple(vec2 point, vec2 drop)
{
    float away = distance(point, drop);
    return sin(30.0 * away - 3.0 * time) / (1.0 + 6.0 * away);
}

void main()
{
    vec2 point = gl_FragCoord.xy / resolution.y;
    float height = ripple(point, mouse / resolution.y);
    for (float i = 0.0; i < 3.0; i++)
        height += ripple(point, vec2(0.4 + 0.9 * i, 0.8 - 0.3 * i));

    const vec3 deep = vec3(0.02, 0.16, 0.3), shallow = vec3(0.1, 0.6, 0.7);
    vec3 water = mix(deep, shallow, 0.5 + 0.5 * height);
    float sheen = smoothstep(0.35, 0.9, height);
    colour = vec4(water + sheen * vec3(0.9, 0.6, 0.35), 1.0);
}
