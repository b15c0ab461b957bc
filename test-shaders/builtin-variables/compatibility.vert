#version 130
// The fixed-function state and attributes (7.2, 7.4.1).
flat out vec4 gl_FrontColor;
out vec4 gl_TexCoord[2];
void main()
{
    gl_LightSourceParameters light = gl_LightSource[gl_MaxLights - 1];
    gl_FrontColor = light.diffuse * gl_Color * gl_DepthRange.far;
    gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord1;
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
