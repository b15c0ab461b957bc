#version 110
// sheen: -i
// deviates: the reference asks for GL_ARB_shader_texture_lod
uniform sampler2D heights;

void main()
{
    gl_Position = texture2DLod(heights, gl_Vertex.xy, 0.0);
}
