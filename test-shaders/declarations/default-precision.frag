#version 310 es
float missing;
precision highp float;
precision highp sampler3D;
precision highp vec2;
uniform sampler2D low_by_default;
uniform sampler3D stated;
uniform sampler2DArray unstated;
highp bool refused;
lowp mediump int twice;

void main()
{
    float outer = 1.0;
    {
        precision lowp float;
        float inner = 2.0;
    }
    float outer_again = 3.0;
    uint counted = 4u;
}
