#version 460
// sheen: -V
// sheen: --target-env vulkan1.0 --target-env spirv1.3
// deviates: the reference writes an invalid module for SPIR-V 1.0
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) queuefamilycoherent buffer Results { uint result; };

void main() { result = 1u; }
