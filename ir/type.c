/* The constant table of types, and making, measuring and comparing the others. */
#include "ir/type.h"

#include "ir/intrinsic.h"
#include "ir/tree.h"

#define OPAQUE_CONTENTS (CONTAINS(CONTENT_OPAQUE) | CONTAINS(CONTENT_KEPT_OPAQUE))
#define IF(condition, content) ((Contents)(condition) << (content))
#define NUMERIC_CONTENTS(basic, class, bits)                                     \
    (CONTAINS(basic) | CONTAINS(CONTENT_TRANSPARENT) |                           \
     IF((class) == CLASS_SIGNED || (class) == CLASS_UNSIGNED, CONTENT_INTEGER) | \
     IF((bits) < 8, CONTENT_SUB_BYTE) | IF((basic) >= BASIC_BFLOAT16, CONTENT_MACHINE_LEARNING_FLOAT))
#define OTHER_CONTENTS(basic, is_opaque)             \
    (CONTAINS(basic) | (is_opaque)*OPAQUE_CONTENTS | \
     IF((basic) == BASIC_REFERENCE || (basic) == BASIC_VOID, CONTENT_TRANSPARENT))

_Static_assert(CONTENT_COUNT <= 64, "Contents has a bit for each kind");

const BasicRow basic_rows[BASIC_COUNT] = {
#define NUMERIC(enumerator, name, class, bits) \
    {name, class, bits, NUMERIC_CONTENTS(BASIC_##enumerator, class, bits)},
#define OTHER(enumerator, name, is_opaque) \
    {name, CLASS_OTHER, 0, OTHER_CONTENTS(BASIC_##enumerator, is_opaque)},
#include "ir/basics.def"
#undef NUMERIC
#undef OTHER
};

/* clang-format off */
const Type numeric_types[NUMERIC_BASIC_COUNT][SHAPES_OF_A_NUMERIC] = {
#define MATRICES(basic, columns) {basic, 2, columns}, {basic, 3, columns}, {basic, 4, columns}
#define SHAPES(basic) {basic, 1}, {basic, 2}, {basic, 3}, {basic, 4}, \
                      MATRICES(basic, 2), MATRICES(basic, 3), MATRICES(basic, 4)
#define NUMERIC(name, ...) {SHAPES(BASIC_##name)},
#define OTHER(...)
#include "ir/basics.def"
#undef NUMERIC
#undef OTHER
};

const Type other_types[BASIC_COUNT - NUMERIC_BASIC_COUNT] = {
#define NUMERIC(...)
#define OTHER(name, ...) {BASIC_##name, 1},
#include "ir/basics.def"
#undef NUMERIC
#undef OTHER
};
/* clang-format on */

const Type *type_of_shape(Arena *arena, Shape shape)
{
    if (shape.basic == BASIC_SAMPLER)
        return sampler_type(arena, shape.sampler);
    if (shape.form != FORM_PLAIN)
        return COPY(arena, Type, (&(Type){.basic = shape.basic, .rows = 1, .form = shape.form}));
    if (shape.columns)
        return matrix_type(shape.basic, shape.columns, shape.rows);
    return vector_type(shape.basic, MAXIMUM(shape.rows, 1));
}

const Type *sampler_type(Arena *arena, Sampler sampler)
{
    return COPY(arena, Type, (&(Type){.basic = BASIC_SAMPLER, .rows = 1, .sampler = sampler}));
}

const Type *array_type(Arena *arena, const Type *element, Extent *extent)
{
    ASSERT(extent);
    Type *array = COPY(arena, Type, element);
    array->element = element;
    array->extent = extent;
    return array;
}

const Type *sized_array_type(Arena *arena, const Type *element, int size)
{
    ASSERT(size >= 0);
    return array_type(arena, element, COPY(arena, Extent, &(Extent){.size = size}));
}

const Type *structure_type(Arena *arena, Basic basic, Structure *structure)
{
    ASSERT(basic == BASIC_STRUCT || basic == BASIC_BLOCK || basic == BASIC_REFERENCE);
    return COPY(arena, Type, (&(Type){.basic = (uint8_t)basic, .rows = 1, .structure = structure}));
}

const Type *type_with_innermost(Arena *arena, const Type *type, const Type *innermost)
{
    if (!is_array(type))
        return innermost;
    return array_type(arena, type_with_innermost(arena, type->element, innermost), type->extent);
}

const Type *type_with_numbers(Arena *arena, const Type *type, const Extent *numbers, uint32_t count)
{
    TypeParameters *parameters = NEW(arena, TypeParameters);
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(arena, parameters->values, numbers[i]);
    Type *result = COPY(arena, Type, type);
    result->parameters = parameters;
    return result;
}

const Type *type_with_basic(Arena *arena, const Type *type, Basic basic)
{
    if (type->basic == basic)
        return type;
    if (is_array(type))
        return array_type(arena, type_with_basic(arena, type->element, basic), type->extent);
    if (type->form == FORM_PLAIN)
        return type->columns ? matrix_type(basic, type->columns, type->rows) : vector_type(basic, type->rows);
    Type *changed = COPY(arena, Type, type);
    changed->basic = (uint8_t)basic;
    return changed;
}

const Type *indexed_type(const Type *type)
{
    if (is_array(type))
        return type->element;
    if (has_matrix_shape(type))
        return vector_type(type->basic, type->rows);
    return has_vector_shape(type) || type->form != FORM_PLAIN ? scalar_type(type->basic) : type;
}

static int saturate(int64_t count)
{
    return (int)MINIMUM(count, INT32_MAX);
}

int element_count(const Type *type)
{
    int count = 1;
    for (; is_array(type); type = type->element)
        count = saturate((int64_t)count * type->extent->size);
    return count;
}

int default_element_count(const Type *type)
{
    int count = 1;
    for (; is_array(type); type = type->element)
        count = saturate((int64_t)count * default_size(type->extent));
    return count;
}

/* A block's members can change, but a struct's cannot. */
static int count_in_members(const Type *type)
{
    if (type->structure->component_count)
        return type->structure->component_count;
    int count = 0;
    FOR_EACH (Member, member, type->structure->members) {
        member->first_component = count;
        count = saturate((int64_t)count + component_count(member->type));
    }
    if (type->basic == BASIC_STRUCT)
        type->structure->component_count = count;
    return count;
}

int composite_component_count(const Type *type)
{
    int count = type->rows * MAXIMUM(type->columns, 1);
    if (has_members(type)) {
        count = count_in_members(type);
    } else if (type->form == FORM_LONG_VECTOR || type->form == FORM_COOPERATIVE_VECTOR) {
        if (type->parameters && type->parameters->values.count)
            count = type->parameters->values.items[0].size;
    }
    return is_array(type) ? saturate((int64_t)count * element_count(type)) : count;
}

enum { LONG_MEMBER_LIST = 16 };

int member_index(Arena *arena, Structure *structure, const Name *name)
{
    const Members *members = &structure->members;
    if (members->count > LONG_MEMBER_LIST) {
        /* The index is only a hint, since blocks can gain and lose members. */
        if (!structure->index.count)
            for (uint32_t i = members->count; i-- > 0;)
                *map_slot(arena, &structure->index, members->items[i].name) = COPY(arena, uint32_t, &i);
        const uint32_t *hint = map_find(&structure->index, name);
        if (hint && *hint < members->count && members->items[*hint].name == name)
            return (int)*hint;
    }
    for (uint32_t i = 0; i < members->count; i++)
        if (members->items[i].name == name)
            return (int)i;
    return -1;
}

static void add_to_summary(Summary *summary, const Type *member)
{
    Summary inner = has_members(member) ? *summary_of(member->structure) : (Summary){0};
    summary->contents |= contents_of(member) | IF(has_members(member), CONTENT_NESTED_STRUCT);
    summary->member_count =
        (uint32_t)MINIMUM((uint64_t)summary->member_count + 1 + inner.member_count, UINT32_MAX);
    for (; is_array(member); member = member->element)
        inner.depth++;
    summary->depth = MAXIMUM(summary->depth, 1 + inner.depth);
}

Summary *summary_of(Structure *structure)
{
    if (!structure->summary.depth)
        FOR_EACH (const Member, member, structure->members)
            add_to_summary(&structure->summary, member->type);
    return &structure->summary;
}

Contents composite_contents(const Type *type)
{
    Contents contents = basic_rows[type->basic].contents;
    for (const Type *array = type; is_array(array); array = array->element)
        contents |=
            CONTAINS(CONTENT_ARRAY) | IF(array->extent->specialization != NULL, CONTENT_SPECIALIZED_SIZE);
    if (has_members(type))
        return contents | summary_of(type->structure)->contents;
    if (type->form == FORM_TENSOR)
        return (contents & ~CONTAINS(CONTENT_TRANSPARENT)) | OPAQUE_CONTENTS;
    return contents | IF(is_cooperative_matrix(type), CONTENT_COOPERATIVE_MATRIX) |
           IF(type->form == FORM_COOPERATIVE_VECTOR, CONTENT_COOPERATIVE_VECTOR);
}

bool type_contains(const Type *type, bool (*test)(const Type *))
{
    for (; is_array(type); type = type->element)
        if (test(type))
            return true;
    if (test(type))
        return true;
    if (has_members(type))
        FOR_EACH (const Member, member, type->structure->members)
            if (type_contains(member->type, test))
                return true;
    return false;
}

bool samplers_equal(Sampler a, Sampler b)
{
    return a.kind == b.kind && a.dimension == b.dimension && a.component == b.component && a.flags == b.flags;
}

/* Sizes that can be specialized are equal only if they name the same constant (GL_KHR_vulkan_glsl). */
bool extents_equal(const Extent *a, const Extent *b)
{
    if (a->size != b->size)
        return false;
    const Node *first = a->specialization;
    const Node *second = b->specialization;
    if (first == second)
        return true;
    return first && second && first->kind == NODE_VARIABLE && second->kind == NODE_VARIABLE &&
           first->variable == second->variable;
}

bool same_dimensions(const Type *a, const Type *b)
{
    for (; is_array(a) && is_array(b); a = a->element, b = b->element)
        if (!extents_equal(a->extent, b->extent))
            return false;
    return is_array(a) == is_array(b);
}

static bool has_parameters(const Type *type)
{
    return !has_members(type) && type->basic != BASIC_REFERENCE && type->parameters;
}

bool same_type_parameters(const Type *a, const Type *b)
{
    if (!has_parameters(a) || !has_parameters(b))
        return has_parameters(a) == has_parameters(b);
    const TypeParameters *first = a->parameters;
    const TypeParameters *second = b->parameters;
    if (first->values.count != second->values.count || !intrinsics_equal(first->intrinsic, second->intrinsic))
        return false;
    for (uint32_t i = 0; i < first->values.count; i++)
        if (!extents_equal(&first->values.items[i], &second->values.items[i]))
            return false;
    return true;
}

static bool structures_equal(const Structure *a, const Structure *b)
{
    if (a == b)
        return true;
    if (a->name != b->name || a->members.count != b->members.count)
        return false;
    for (uint32_t i = 0; i < a->members.count; i++) {
        const Member *first = &a->members.items[i];
        const Member *second = &b->members.items[i];
        if (first->name != second->name || !types_equal(first->type, second->type))
            return false;
    }
    return true;
}

bool same_innermost_type(const Type *a, const Type *b)
{
    if (a->basic != b->basic || a->rows != b->rows || a->columns != b->columns || a->form != b->form)
        return false;
    if (has_members(a))
        return structures_equal(a->structure, b->structure);
    /* A block may refer to itself, so references compare by name. */
    if (a->basic == BASIC_REFERENCE)
        return a->structure == b->structure ||
               (a->structure && b->structure && a->structure->name == b->structure->name);
    return samplers_equal(a->sampler, b->sampler) && same_type_parameters(a, b);
}
