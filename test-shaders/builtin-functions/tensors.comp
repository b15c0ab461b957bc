#version 460
// sheen: -V -C --target-env vulkan1.3
#extension GL_ARM_tensors : enable
#extension GL_NV_cooperative_vector : enable
layout(binding = 0) uniform tensorARM<int, 2> grid;
float unshared[8];

void main()
{
    int value;
    float real;
    coopvecNV<float, 4> weights;
    tensorReadARM(grid, uint[](0, 1), value);
    tensorReadARM(grid, uint[](0, 1, 2), real);
    tensorReadARM(grid, uint[](0, 1), value, gl_TensorOperandsOutOfBoundsValueARM);
    tensorWriteARM(grid, uint[](0, 1), value, gl_TensorOperandsOutOfBoundsValueARM, 0.5);
    tensorSizeARM(grid, 2);
    coopVecLoadNV(weights, unshared, 0);
    coopVecMatMulNV(weights, weights, value, unshared, 0, 1, 4, value, 0, false, 16);
}
