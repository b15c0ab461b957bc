#version 450
// sheen: -V --diagnostics=gcc
// deviates: the reference has no such format
attribute vec3 position;
varying vec2 uv;
void main()
{
    uv = vec2(gl_VertexID, gl_InstanceID);
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
    gl_Position += ftransform();
}
