/* Reflection in OpenGL's manner, as the reference's -q gives it: the active variables of a program, taken
 * apart into named values of basic types (section 7.3.1 of the OpenGL specification). */
#ifndef SHEEN_BACKEND_REFLECT_REFLECT_H
#define SHEEN_BACKEND_REFLECT_REFLECT_H

#include "backend/link/link.h"

typedef struct ReflectOptions {
    bool strict_array_suffix;
    bool basic_array_suffix;
    bool intermediate_io;
    bool separate_buffers;
    bool all_block_variables;
    bool unwrap_io_blocks;
    bool all_io_variables;
    bool shared_std140_uniform_blocks;
    bool shared_std140_buffer_blocks;
} ReflectOptions;

/* A variable or a block. What does not apply is -1, but for the strides, which are 0. */
typedef struct Reflected {
    const char *name;
    int offset;
    int gl_type;
    int size;  /* the active elements of a variable; the bytes of a block */
    int index; /* of the block */
    int binding, location;
    unsigned stages;
    int member_count;
    int array_stride;
    int top_level_array_stride, top_level_array_size;
} Reflected;

typedef enum ReflectedKind {
    REFLECTED_UNIFORM,
    REFLECTED_UNIFORM_BLOCK,
    REFLECTED_BUFFER_VARIABLE,
    REFLECTED_BUFFER_BLOCK,
    REFLECTED_INPUT,
    REFLECTED_OUTPUT,
    REFLECTED_KIND_COUNT
} ReflectedKind;

typedef struct Reflection {
    VECTOR(Reflected) lists[REFLECTED_KIND_COUNT];
    int local_size[3]; /* zeros without a compute stage */
    int tile_shading_rate[3];
} Reflection;

/* A program with too many active variables to list gets an error in its log, and empty lists. */
Reflection *reflect_program(Program *program, const ReflectOptions *options);

void print_reflection(Buffer *out, const Reflection *reflection);

/* OpenGL's enumerant for a type, or its elements: GL_FLOAT_VEC3. 0 where it has none. */
int gl_type_of(const Type *type);

#endif
