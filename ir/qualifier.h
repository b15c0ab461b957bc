/* Qualifiers (sections 4.3 to 4.10). A Qualifier is a small value, and all zeros is a plain
 * temporary. The rarer layout qualifiers are in an immutable record that it points to. */
#ifndef SHEEN_IR_QUALIFIER_H
#define SHEEN_IR_QUALIFIER_H

#include "ir/extensions.h"
#include "support/map.h"

typedef enum Storage {
#define STORAGE(name, ...) STORAGE_##name,
#include "ir/storages.def"
#undef STORAGE
    STORAGE_COUNT
} Storage;

typedef enum Pipe { PIPE_NONE, PIPE_INPUT, PIPE_OUTPUT } Pipe;

typedef enum Precision { PRECISION_NONE, PRECISION_LOW, PRECISION_MEDIUM, PRECISION_HIGH } Precision;

typedef enum Packing {
    PACKING_NONE,
    PACKING_SHARED,
    PACKING_STD140,
    PACKING_STD430,
    PACKING_PACKED,
    PACKING_SCALAR
} Packing;

typedef enum MatrixOrder { ORDER_NONE, ORDER_ROW_MAJOR, ORDER_COLUMN_MAJOR } MatrixOrder;

typedef enum Format {
    FORMAT_NONE,
#define FORMAT(name, ...) FORMAT_##name,
#include "ir/formats.def"
#undef FORMAT
    FORMAT_COUNT
} Format;

typedef enum BuiltinMeaning {
    BUILTIN_NONE,
#define MEANING(name, ...) BUILTIN_##name,
#include "ir/builtin_meanings.def"
#undef MEANING
    BUILTIN_COUNT
} BuiltinMeaning;

/* Qualifier.flags, in printed order. */
enum {
    QUALIFIER_INVARIANT = 1 << 0,
    QUALIFIER_PRECISE = 1 << 1,
    QUALIFIER_CENTROID = 1 << 2,
    QUALIFIER_SMOOTH = 1 << 3,
    QUALIFIER_FLAT = 1 << 4,
    QUALIFIER_NOPERSPECTIVE = 1 << 5,
    QUALIFIER_EXPLICIT_INTERPOLATION = 1 << 6,
    QUALIFIER_PER_VERTEX_NV = 1 << 7,
    QUALIFIER_PER_VERTEX_EXT = 1 << 8,
    QUALIFIER_PER_PRIMITIVE = 1 << 9,
    QUALIFIER_PER_VIEW = 1 << 10,
    QUALIFIER_PER_TASK = 1 << 11,
    QUALIFIER_PATCH = 1 << 12,
    QUALIFIER_SAMPLE = 1 << 13,
    QUALIFIER_SPECIALIZATION = 1 << 14,
    QUALIFIER_NONUNIFORM = 1 << 15,
    QUALIFIER_NULL_INITIALIZED = 1 << 16,
    QUALIFIER_BY_REFERENCE = 1 << 17, /* spirv_by_reference */
    QUALIFIER_LITERAL = 1 << 18,      /* spirv_literal */

    QUALIFIERS_INTERPOLATION =
        QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE | QUALIFIER_EXPLICIT_INTERPOLATION,
    QUALIFIERS_PER_VERTEX = QUALIFIER_PER_VERTEX_NV | QUALIFIER_PER_VERTEX_EXT,
    QUALIFIERS_AUXILIARY = QUALIFIER_CENTROID | QUALIFIER_PATCH | QUALIFIER_SAMPLE | QUALIFIERS_PER_VERTEX
};

/* Qualifier.memory (section 4.10), in printed order. */
enum {
    MEMORY_COHERENT = 1 << 0,
    MEMORY_DEVICE_COHERENT = 1 << 1,
    MEMORY_QUEUE_FAMILY_COHERENT = 1 << 2,
    MEMORY_WORKGROUP_COHERENT = 1 << 3,
    MEMORY_SUBGROUP_COHERENT = 1 << 4,
    MEMORY_SHADER_CALL_COHERENT = 1 << 5,
    MEMORY_NONPRIVATE = 1 << 6,
    MEMORY_VOLATILE = 1 << 7,
    MEMORY_NONTEMPORAL = 1 << 8,
    MEMORY_RESTRICT = 1 << 9,
    MEMORY_READONLY = 1 << 10,
    MEMORY_WRITEONLY = 1 << 11,

    MEMORY_ANY_COHERENT = MEMORY_NONPRIVATE - 1
};

typedef enum LayoutId {
#define LAYOUT(name, ...) LAYOUT_##name,
#include "ir/layouts.def"
#undef LAYOUT
    LAYOUT_COUNT
} LayoutId;

typedef struct Layout {
    uint64_t present;                    /* a bit for each LayoutId */
    struct Node *heap_offset;            /* where it is a variable and not a number */
    const struct Intrinsic *decorations; /* a list of spirv_decorate qualifiers */
    int spirv_storage_class;             /* for STORAGE_SPIRV_CLASS */
    int value[];                         /* by LayoutId, as far as the last that is present */
} Layout;

typedef struct Qualifier {
    uint8_t storage;   /* Storage */
    uint8_t precision; /* Precision; a node has its own */
    uint8_t packing;   /* Packing */
    uint8_t order;     /* MatrixOrder */
    uint16_t builtin;  /* BuiltinMeaning */
    uint16_t memory;
    uint32_t flags;
    uint8_t format;       /* Format */
    const Layout *layout; /* null for none */
} Qualifier;

const char *storage_name(Storage storage);
Pipe storage_pipe(Storage storage);
const char *precision_name(Precision precision); /* "highp", or "" for none */

/* A qualifier that is only a storage and a precision. */
extern const Qualifier plain_qualifiers[STORAGE_COUNT][PRECISION_HIGH + 1];

static inline const Qualifier *plain_qualifier(Storage storage)
{
    return plain_qualifiers[storage];
}

static inline bool is_plain_qualifier(const Qualifier *qualifier)
{
    return !(qualifier->packing | qualifier->order | qualifier->builtin | qualifier->memory |
             qualifier->flags | qualifier->format) &&
           !qualifier->layout;
}

static inline bool is_plain_temporary(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_TEMPORARY && is_plain_qualifier(qualifier);
}

/* An immutable copy, for nodes and variables to point to. Plain qualifiers cost no memory. */
const Qualifier *qualifier_snapshot(Arena *arena, Qualifier qualifier);

static inline bool has_layout(const Qualifier *qualifier, LayoutId id)
{
    return qualifier->layout && qualifier->layout->present >> id & 1;
}

/* The value, or 0 where the layout qualifier is absent. */
static inline int layout_value(const Qualifier *qualifier, LayoutId id)
{
    return has_layout(qualifier, id) ? qualifier->layout->value[id] : 0;
}

/* Gives the qualifier a record of its own, which the caller may change until the next copy. */
Layout *layout_edit(Arena *arena, Qualifier *qualifier);

/* The same, with further layout qualifiers present, whose values the caller sets. */
Layout *layout_extend(Arena *arena, Qualifier *qualifier, uint64_t added);

void layout_set(Arena *arena, Qualifier *qualifier, LayoutId id, int value);
void layout_clear(Arena *arena, Qualifier *qualifier, LayoutId id);

static inline bool is_pipe_input(const Qualifier *qualifier)
{
    return storage_pipe(qualifier->storage) == PIPE_INPUT;
}

static inline bool is_pipe_output(const Qualifier *qualifier)
{
    return storage_pipe(qualifier->storage) == PIPE_OUTPUT;
}

static inline bool is_uniform_or_buffer(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_UNIFORM || qualifier->storage == STORAGE_BUFFER;
}

static inline bool is_heap(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_RESOURCE_HEAP || qualifier->storage == STORAGE_SAMPLER_HEAP;
}

static inline bool is_specialization_constant(const Qualifier *qualifier)
{
    return qualifier->flags & QUALIFIER_SPECIALIZATION;
}

/* A constant whose value is known now. */
static inline bool is_known_constant(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_CONST && !is_specialization_constant(qualifier);
}

/* A constant of either kind. */
static inline bool is_constant(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_CONST || is_specialization_constant(qualifier);
}

/* `shared` and `packed` leave the offsets to the driver. */
static inline bool has_explicit_packing(const Qualifier *qualifier)
{
    return qualifier->packing == PACKING_STD140 || qualifier->packing == PACKING_STD430 ||
           qualifier->packing == PACKING_SCALAR;
}

/* A parameter that the callee writes. */
static inline bool is_output_parameter(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_OUT || qualifier->storage == STORAGE_INOUT;
}

/* Whether, in this Stage, the variable has an outer dimension of vertices or primitives (section 4.3.4). */
bool is_arrayed_io(const Qualifier *qualifier, int stage);

#endif
