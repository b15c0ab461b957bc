// Hover over a member to see its offset.
layout(set = 0, binding = 0) uniform Scene {
    mat4 viewProjection;
    vec3 towardsSun;
    float ambient;
    vec3 sunColour;
} scene;

// Lambert's law, and some light from the sky.
vec3 sunlight(vec3 facing)
{
    return scene.sunColour * max(dot(facing, scene.towardsSun), 0.0) + scene.ambient;
}
