#version 450
// sheen: --target-env vulkan1.1 -H -g -e start --sep main --ku -r --amb --stb 2 1 --ssb vert 3 -DA=1 -UB
// sheen: -H -g --target-env spirv1.2 -e start --rsb 2 --sub frag 1
// sheen: -l --sep main
// sheen: -l -e start --sep other
// glslc: -g -fauto-map-locations -fssbo-binding-base 4 --target-env=vulkan1.1
void main() {}
