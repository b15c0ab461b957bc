#version 450
// Linking sizes each array by its highest index, but for the last member of a buffer.
uniform float weights[];
uniform float unused[];
buffer Data { float head[]; float tail[]; };
void main()
{
    float local[];
    local[2] = weights[3] + head[1] + tail[5];
    gl_ClipDistance[1] = local[0];
}
