/* Reflection in Vulkan's manner: all that a stage declares to the outside, used or not, with what a
 * pipeline layout needs to know of each. */
#ifndef SHEEN_BACKEND_REFLECT_RESOURCES_H
#define SHEEN_BACKEND_REFLECT_RESOURCES_H

#include "backend/link/link.h"

/* The descriptors are named after VkDescriptorType. */
#define RESOURCE_ROLES(ROLE)                                 \
    ROLE(SAMPLER, "sampler")                                 \
    ROLE(COMBINED_IMAGE_SAMPLER, "combined_image_sampler")   \
    ROLE(SAMPLED_IMAGE, "sampled_image")                     \
    ROLE(STORAGE_IMAGE, "storage_image")                     \
    ROLE(UNIFORM_TEXEL_BUFFER, "uniform_texel_buffer")       \
    ROLE(STORAGE_TEXEL_BUFFER, "storage_texel_buffer")       \
    ROLE(UNIFORM_BUFFER, "uniform_buffer")                   \
    ROLE(STORAGE_BUFFER, "storage_buffer")                   \
    ROLE(INPUT_ATTACHMENT, "input_attachment")               \
    ROLE(ACCELERATION_STRUCTURE, "acceleration_structure")   \
    ROLE(TENSOR, "tensor")                                   \
    ROLE(PUSH_CONSTANTS, "push_constants")                   \
    ROLE(SHADER_RECORD, "shader_record")                     \
    ROLE(SPECIALIZATION_CONSTANT, "specialization_constant") \
    ROLE(INPUT, "input")                                     \
    ROLE(OUTPUT, "output")                                   \
    ROLE(UNIFORM, "uniform") /* OpenGL's, outside a block */

typedef enum Role {
#define ROLE(name, text) ROLE_##name,
    RESOURCE_ROLES(ROLE)
#undef ROLE
        ROLE_NONE,
    LAST_DESCRIPTOR_ROLE = ROLE_TENSOR
} Role;

/* What does not apply is -1. */
typedef struct Resource {
    const Variable *variable;
    const char *name; /* a block's own name */
    Stage stage;
    Role role;
    int set, binding;
    int count; /* of descriptors; 0 where the pipeline layout decides */
    int location;
    int constant_id;
    int offset, size; /* as in sheen_variable */
    bool is_used;     /* statically, as Vulkan means it */
} Resource;

typedef VECTOR(Resource) Resources;

/* Those of every stage of a program that has linked, in order of stage and then of declaration. */
Resources list_resources(const Program *program);

const char *role_name(Role role);

/* The resources, with the members of blocks and the size of each workgroup, as JSON. */
void print_resources_json(Buffer *out, const Program *program, Resources resources);

#endif
