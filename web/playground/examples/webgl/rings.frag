// ESSL 1.00, held to what every WebGL 1 browser accepts. Try a while loop.
precision mediump float;

uniform vec2 resolution;
uniform float time;

void main()
{
    vec2 point = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
    vec3 glow = vec3(0.0);
    for (int i = 0; i < 6; i++) {
        float phase = time + float(i);
        float ring = abs(distance(point, 0.4 * vec2(2.0 * cos(phase), sin(1.3 * phase))) - 0.45);
        glow += (0.6 + 0.4 * cos(phase + vec3(0.0, 2.0, 4.0))) * 0.012 / (ring + 0.005);
    }
    gl_FragColor = vec4(glow, 1.0);
}
