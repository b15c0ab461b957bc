#version 450
layout(binding = 0) buffer Data { int count; float values[]; };
shared float partial[4];
float weigh(float value)
{
    float unused;
    if (value > 0.0) {
        float twice = 2.0 * value;
        return twice;
    }
    return value;
}
void main()
{
    for (int i = 0; i < count; i++) {
        float weight = weigh(values[i]);
        partial[i] = weight + values[2];
    }
}
