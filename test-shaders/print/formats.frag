#version 450
// sheen: --tree=json
// sheen: --tree=dot
// deviates: the reference has only its own format
struct Light { vec3 colour; };
uniform Light light;
out vec4 result;
void main()
{
    for (int i = 0; i < 2; i++)
        result.xy += light.colour.x > 0.1 ? vec2(0.5, 1.0 / 0.0) : result.zw;
}
