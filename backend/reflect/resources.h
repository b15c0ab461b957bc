/* Reflection in Vulkan's manner: all that a stage declares to the outside, used or not, with what a
 * pipeline layout needs to know of each. */
#ifndef SHEEN_BACKEND_REFLECT_RESOURCES_H
#define SHEEN_BACKEND_REFLECT_RESOURCES_H

#include "backend/link/link.h"

/* A descriptor has the name and the number of its VkDescriptorType. */
#define RESOURCE_ROLES(ROLE)                                           \
    ROLE(SAMPLER, "sampler", 0)                                        \
    ROLE(COMBINED_IMAGE_SAMPLER, "combined_image_sampler", 1)          \
    ROLE(SAMPLED_IMAGE, "sampled_image", 2)                            \
    ROLE(STORAGE_IMAGE, "storage_image", 3)                            \
    ROLE(UNIFORM_TEXEL_BUFFER, "uniform_texel_buffer", 4)              \
    ROLE(STORAGE_TEXEL_BUFFER, "storage_texel_buffer", 5)              \
    ROLE(UNIFORM_BUFFER, "uniform_buffer", 6)                          \
    ROLE(STORAGE_BUFFER, "storage_buffer", 7)                          \
    ROLE(INPUT_ATTACHMENT, "input_attachment", 10)                     \
    ROLE(ACCELERATION_STRUCTURE, "acceleration_structure", 1000150000) \
    ROLE(TENSOR, "tensor", 1000460000)                                 \
    ROLE(PUSH_CONSTANTS, "push_constants", 0)                          \
    ROLE(SHADER_RECORD, "shader_record", 0)                            \
    ROLE(SPECIALIZATION_CONSTANT, "specialization_constant", 0)        \
    ROLE(INPUT, "input", 0)                                            \
    ROLE(OUTPUT, "output", 0)                                          \
    ROLE(UNIFORM, "uniform", 0) /* OpenGL's, outside a block */

typedef enum Role {
#define ROLE(name, ...) ROLE_##name,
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

Role role_of(const Variable *variable);
const char *role_name(Role role);

/* The resources, with the members of blocks and the size of each workgroup, as JSON. */
void print_resources_json(Buffer *out, const Program *program, Resources resources);

#endif
