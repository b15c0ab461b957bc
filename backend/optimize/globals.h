/* Types and constants: looking into them, and finding or making them. */
#ifndef SHEEN_BACKEND_OPTIMIZE_GLOBALS_H
#define SHEEN_BACKEND_OPTIMIZE_GLOBALS_H

#include "backend/optimize/module.h"

/* An instruction that is not yet written, without its result. */
typedef struct Operation {
    uint16_t opcode;
    uint16_t traits;
    Id type; /* 0 for a type itself */
    uint32_t count;
    const uint32_t *operands;
} Operation;

/* The last two fields of an Operation. */
#define OPERANDS(...) COUNT_OF(((const uint32_t[]){__VA_ARGS__})), ((const uint32_t[]){__VA_ARGS__})

/* Where the id of an operation is kept, or 0 if it has none yet. Operations that differ in `salt` differ. */
Id *find_number(Module *module, Numbering *numbering, const Operation *operation, uint32_t salt);

/* Writes an operation, with a new id, at the end of `words`. */
Id write_operation(Module *module, Words *words, uint32_t block, const Operation *operation);

/* The one global that is this operation. */
Id intern_global(Module *module, const Operation *operation);

/* Types. */

enum { MOST_LANES = 4, FLOAT_WIDTHS_SHIFT = 8 };

/* A struct's members, an array's elements, a matrix's columns or a vector's lanes; 0 if that is not known. */
uint32_t part_count(const Module *module, Id type);
Id part_type(const Module *module, Id type, uint32_t position);

/* Of a vector that GLSL's core has; otherwise 0. */
uint32_t lane_count(const Module *module, Id type);

static inline Id pointee_type(const Module *module, Id pointer_type)
{
    return definition_of(module, pointer_type)[3];
}

static inline uint32_t storage_class_of(const Module *module, Id variable)
{
    return definition_of(module, variable)[3];
}

typedef enum ScalarKind { SCALAR_OTHER, SCALAR_BOOL, SCALAR_INTEGER, SCALAR_FLOAT } ScalarKind;

typedef struct Scalar {
    ScalarKind kind;
    uint32_t width;
} Scalar;

/* Of a scalar type, or of a vector's lanes. A type that the module can only store is SCALAR_OTHER. */
Scalar scalar_of(const Module *module, Id type);

Id bool_type(Module *module);

/* Constants. Specialization constants are none. */

static inline bool is_constant(const Module *module, Id id)
{
    uint32_t opcode = opcode_defining(module, id);
    return opcode >= SpvOpConstantTrue && opcode <= SpvOpConstantNull;
}

static inline uint64_t width_mask(uint32_t width)
{
    return UINT64_MAX >> (64 - width);
}

static inline int64_t signed_value(uint64_t bits, uint32_t width)
{
    return (int64_t)(bits >> (width - 1) & 1 ? bits | ~width_mask(width) : bits);
}

/* Whether the id is a scalar constant; and then its bits, with zeros above its width. */
bool read_constant(const Module *module, Id id, uint64_t *bits);

Id scalar_constant(Module *module, Id type, uint64_t bits);
Id uint_constant(Module *module, uint32_t value);
Id bool_constant(Module *module, bool value);
Id null_constant(Module *module, Id type);
Id undefined_value(Module *module, Id type);

/* A part of a constant composite. */
Id constant_part(Module *module, Id constant, uint32_t position);

#endif
