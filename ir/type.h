/* Types (section 4.1). A type is immutable, but for two parts that all its uses share: an array's
 * extent and a struct's members. Scalars, vectors and matrices are rows of a constant table, so
 * equal ones have one address. Qualifiers are kept apart.
 *
 * An array repeats its element's `basic`, shape, `sampler` and `structure`, since most rules look
 * through arrays. The predicates say which do. */
#ifndef SHEEN_IR_TYPE_H
#define SHEEN_IR_TYPE_H

#include "ir/qualifier.h"
#include "support/name.h"
#include "support/source.h"

typedef struct Node Node;
typedef struct Type Type;

typedef enum Basic {
#define NUMERIC(name, ...) BASIC_##name,
#define OTHER(name, ...) BASIC_##name,
#include "ir/basics.def"
#undef NUMERIC
#undef OTHER
    BASIC_COUNT,
    NUMERIC_BASIC_COUNT = BASIC_VOID
} Basic;

/* What a type holds at any depth, as a set with a bit for each Basic and for a few other things. */
typedef uint64_t Contents;

#define CONTAINS(kind) ((Contents)1 << (kind))

enum {
    CONTENT_ARRAY = BASIC_COUNT,
    CONTENT_SPECIALIZED_SIZE, /* an array sized by a specialization constant */
    CONTENT_NESTED_STRUCT,
    CONTENT_COOPERATIVE_MATRIX,
    CONTENT_COOPERATIVE_VECTOR,
    CONTENT_OPAQUE,
    CONTENT_KEPT_OPAQUE, /* the same, unless the relaxed Vulkan rules have lifted it out */
    CONTENT_TRANSPARENT,
    CONTENT_INTEGER,
    CONTENT_SUB_BYTE,
    CONTENT_MACHINE_LEARNING_FLOAT,
    CONTENT_COUNT
};

typedef enum BasicClass { CLASS_OTHER, CLASS_BOOL, CLASS_SIGNED, CLASS_UNSIGNED, CLASS_FLOAT } BasicClass;

typedef enum SamplerKind {
    SAMPLER_COMBINED,  /* sampler2D */
    SAMPLER_TEXTURE,   /* texture2D */
    SAMPLER_IMAGE,     /* image2D */
    SAMPLER_PURE,      /* sampler, samplerShadow */
    SAMPLER_SUBPASS,   /* subpassInput */
    SAMPLER_ATTACHMENT /* attachmentEXT */
} SamplerKind;

typedef enum Dimension {
    DIMENSION_NONE,
    DIMENSION_1D,
    DIMENSION_2D,
    DIMENSION_3D,
    DIMENSION_CUBE,
    DIMENSION_RECTANGLE,
    DIMENSION_BUFFER
} Dimension;

enum {
    SAMPLER_ARRAYED = 1,
    SAMPLER_SHADOW = 2,
    SAMPLER_MULTISAMPLE = 4,
    SAMPLER_EXTERNAL = 8,
    SAMPLER_YUV = 16
};

/* Section 4.1.7. All zeros in a type that is not BASIC_SAMPLER. */
typedef struct Sampler {
    uint8_t kind;      /* SamplerKind */
    uint8_t dimension; /* Dimension; none for pure samplers, subpass inputs and attachments */
    uint8_t component; /* the Basic of a texel; BASIC_VOID for a pure sampler */
    uint8_t flags;
} Sampler;

/* Types with parameters in angle brackets, whose `basic` is their component's. */
typedef enum Form {
    FORM_PLAIN,
    FORM_COOPERATIVE_MATRIX,    /* coopmat<T, scope, rows, columns, use> */
    FORM_COOPERATIVE_MATRIX_NV, /* fcoopmatNV<bits, scope, rows, columns> */
    FORM_COOPERATIVE_VECTOR,    /* coopvecNV<T, count> */
    FORM_LONG_VECTOR,           /* vector<T, count> */
    FORM_TENSOR                 /* tensorARM<T, rank> */
} Form;

/* One dimension of an array, or one parameter of a type. A later declaration or use may change an
 * array's extent, and every earlier use sees the change. */
typedef struct Extent {
    int size;             /* 0 while unsized; the default value of a specialization constant */
    int implicit_size;    /* while unsized: one more than the highest constant index */
    Node *specialization; /* the size's expression, if it is a specialization constant */
    bool is_indexed_variably;
    int computed_size; /* by the defaults, if that expression is more than a constant; `size` is then 1 */
    int given_size;    /* by the values that were given for reflection; 0 without them */
} Extent;

/* The size that lays a block out and counts descriptors (GL_KHR_vulkan_glsl, section 4.4.x). */
static inline int default_size(const Extent *extent)
{
    return extent->computed_size ? extent->computed_size : extent->size;
}

static inline int given_size(const Extent *extent)
{
    return extent->given_size ? extent->given_size : default_size(extent);
}

typedef struct Member {
    Name *name;
    const Type *type; /* void once a redeclared built-in block leaves the member out */
    Qualifier qualifier;
    Location location;
    uint32_t index;              /* unique in the context, from 1, if a shader declares it as a member */
    const Extension *extensions; /* that a built-in member needs */
    bool is_used;                /* named so far, as a member of an anonymous block */
    int first_component;         /* in its struct, once that has been counted */
} Member;

typedef VECTOR(Member) Members;

typedef struct KnownFootprint {
    int alignment, size; /* 0 for none */
    uint8_t packing;
    bool row_major;
} KnownFootprint;

/* Of a struct's members at any depth. It is made once, however often the struct is used or nested. */
typedef struct Summary {
    Contents contents;
    uint32_t depth;        /* of structs and array dimensions, this struct included; 0 until it is made */
    uint32_t member_count; /* or UINT32_MAX */
} Summary;

/* A struct or a block. */
typedef struct Structure {
    Name *name; /* empty for an anonymous struct */
    Members members;
    Location location;
    Qualifier qualifier;      /* of a block that references point to */
    Map index;                /* of the members by name, made on need for long lists */
    int component_count;      /* of a struct, once it has been counted; otherwise 0 */
    KnownFootprint footprint; /* of a struct: the latest that was asked for */
    Summary summary;          /* see summary_of() */
} Structure;

typedef struct TypeParameters {
    VECTOR(Extent) values;             /* the parameters that are numbers */
    const struct Intrinsic *intrinsic; /* of a spirv_type, or of a component that is one */
} TypeParameters;

struct Type {
    uint8_t basic;   /* Basic */
    uint8_t rows;    /* of a matrix; a vector's size; otherwise 1 */
    uint8_t columns; /* of a matrix; otherwise 0 */
    uint8_t form;    /* Form */
    Sampler sampler;
    const Type *element; /* of an array; otherwise null */
    Extent *extent;      /* of an array's outermost dimension */
    union {
        Structure *structure;             /* of a struct, a block, or the block that a reference points to */
        const TypeParameters *parameters; /* of another form, a tensor layout or view, or a spirv_type */
    };
};

/* A type without arrays, members or parameters, as constant tables hold it. */
typedef struct Shape {
    uint8_t basic, rows, columns, form;
    Sampler sampler;
} Shape;

/* A type's keyword, as the lexer hands it over. The spelling tells `float32_t` from `float`. */
typedef struct TypeKeyword {
    Name *spelling;
    Shape shape;
} TypeKeyword;

/* Basics. */

typedef struct BasicRow {
    char name[24];
    uint8_t class; /* BasicClass */
    uint8_t bits;
    Contents contents;
} BasicRow;

extern const BasicRow basic_rows[BASIC_COUNT];

static inline const char *basic_name(Basic basic)
{
    return basic_rows[basic].name;
}

static inline BasicClass basic_class(Basic basic)
{
    return (BasicClass)basic_rows[basic].class;
}

static inline int basic_bits(Basic basic)
{
    return basic_rows[basic].bits;
}

static inline bool basic_is_float(Basic basic)
{
    return basic_class(basic) == CLASS_FLOAT;
}

static inline bool basic_is_integer(Basic basic)
{
    return basic_class(basic) == CLASS_SIGNED || basic_class(basic) == CLASS_UNSIGNED;
}

/* The floating-point types that exist to be converted and fed to cooperative matrices. */
static inline bool is_machine_learning_float(Basic basic)
{
    return basic >= BASIC_BFLOAT16 && basic <= BASIC_FLOAT_MXINT8;
}

/* Those of them that only constants can be converted to or from. */
static inline bool is_microscaling_float(Basic basic)
{
    return basic >= BASIC_FLOAT_E2M1 && basic <= BASIC_FLOAT_MXINT8;
}

/* A number or a Boolean. */
static inline bool basic_is_numeric(Basic basic)
{
    return basic < NUMERIC_BASIC_COUNT;
}

/* Making types. */

enum { SHAPES_OF_A_NUMERIC = 4 + 3 * 3 };

extern const Type numeric_types[NUMERIC_BASIC_COUNT][SHAPES_OF_A_NUMERIC];
extern const Type other_types[BASIC_COUNT - NUMERIC_BASIC_COUNT];

/* A scalar, or a type that needs no more than its Basic, such as void. */
static inline const Type *scalar_type(Basic basic)
{
    ASSERT(basic < BASIC_COUNT);
    return basic_is_numeric(basic) ? numeric_types[basic] : &other_types[basic - NUMERIC_BASIC_COUNT];
}

/* A vector of 2 to 4 components; a scalar for 1. */
static inline const Type *vector_type(Basic basic, int size)
{
    ASSERT(!basic_is_numeric(basic) || (size >= 1 && size <= 4));
    return basic_is_numeric(basic) ? &numeric_types[basic][size - 1] : scalar_type(basic);
}

static inline const Type *matrix_type(Basic basic, int columns, int rows)
{
    ASSERT(columns >= 2 && columns <= 4 && rows >= 2 && rows <= 4);
    return basic_is_numeric(basic) ? &numeric_types[basic][4 + 3 * (columns - 2) + rows - 2]
                                   : scalar_type(basic);
}

enum { NUMERIC_TYPE_COUNT = NUMERIC_BASIC_COUNT * SHAPES_OF_A_NUMERIC };

/* A type's place among all scalars, vectors and matrices; for any other, a number past the last. */
static inline size_t numeric_type_index(const Type *type)
{
    return ((uintptr_t)type - (uintptr_t)numeric_types) / sizeof *type;
}

/* A scalar, vector or matrix of numbers or Booleans. */
static inline bool is_numeric_type(const Type *type)
{
    return numeric_type_index(type) < NUMERIC_TYPE_COUNT;
}

const Type *type_of_shape(Arena *arena, Shape shape);
const Type *sampler_type(Arena *arena, Sampler sampler);

/* An array that shares `extent`. */
const Type *array_type(Arena *arena, const Type *element, Extent *extent);

/* An array with an extent of its own; unsized for 0. */
const Type *sized_array_type(Arena *arena, const Type *element, int size);

/* `basic` is BASIC_STRUCT, BASIC_BLOCK or BASIC_REFERENCE. */
const Type *structure_type(Arena *arena, Basic basic, Structure *structure);

/* The same shape, form and extents, of other components. */
const Type *type_with_basic(Arena *arena, const Type *type, Basic basic);

/* `type` with these numbers as its parameters. */
const Type *type_with_numbers(Arena *arena, const Type *type, const Extent *numbers, uint32_t count);

/* The same extents, of other innermost elements. */
const Type *type_with_innermost(Arena *arena, const Type *type, const Type *innermost);

/* Predicates that look through arrays. */

static inline bool has_matrix_shape(const Type *type)
{
    return type->columns > 0;
}

static inline bool has_vector_shape(const Type *type)
{
    return type->rows > 1 && type->columns == 0;
}

/* A struct or a block. */
static inline bool has_members(const Type *type)
{
    return type->basic == BASIC_STRUCT || type->basic == BASIC_BLOCK;
}

static inline bool is_opaque(const Type *type)
{
    return basic_rows[type->basic].contents & CONTAINS(CONTENT_OPAQUE) || type->form == FORM_TENSOR;
}

static inline bool is_cooperative_matrix(const Type *type)
{
    return type->form == FORM_COOPERATIVE_MATRIX || type->form == FORM_COOPERATIVE_MATRIX_NV;
}

/* Predicates that do not. */

static inline bool is_array(const Type *type)
{
    return type->element != NULL;
}

static inline bool is_sized_array(const Type *type)
{
    return is_array(type) && type->extent->size > 0;
}

static inline bool is_unsized_array(const Type *type)
{
    return is_array(type) && type->extent->size == 0;
}

static inline bool has_unsized_dimension(const Type *type)
{
    while (is_sized_array(type))
        type = type->element;
    return is_array(type);
}

static inline bool is_array_of_arrays(const Type *type)
{
    return is_array(type) && is_array(type->element);
}

static inline bool is_matrix(const Type *type)
{
    return has_matrix_shape(type) && !is_array(type);
}

static inline bool is_vector(const Type *type)
{
    return has_vector_shape(type) && !is_array(type);
}

/* Not a composite of any kind. Samplers, references and void count. */
static inline bool is_scalar(const Type *type)
{
    return type->rows == 1 && !is_array(type) && !has_members(type) && type->form == FORM_PLAIN;
}

/* Taking types apart. */

/* The type with all its arrays taken away. */
static inline const Type *innermost_type(const Type *type)
{
    while (type->element)
        type = type->element;
    return type;
}

/* What indexing gives: an element, a column or a component. */
const Type *indexed_type(const Type *type);

/* The number of scalars in a value, at most INT32_MAX. An unsized dimension counts as 0. */
int composite_component_count(const Type *type);

static inline int component_count(const Type *type)
{
    return is_numeric_type(type) ? type->rows * MAXIMUM(type->columns, 1) : composite_component_count(type);
}

/* The product of an array's dimensions, at most INT32_MAX; 1 for another type. */
int element_count(const Type *type);

/* The same, of their default sizes. */
int default_element_count(const Type *type);

/* The position of a member, or -1. */
int member_index(Arena *arena, Structure *structure, const Name *name);

/* Whether the type, or an element or member at any depth, passes the test. References are not followed. */
bool type_contains(const Type *type, bool (*test)(const Type *));

Summary *summary_of(Structure *structure);
Contents composite_contents(const Type *type);

/* References are not followed. Asking costs the same for a struct of any size. */
static inline Contents contents_of(const Type *type)
{
    return is_numeric_type(type) ? basic_rows[type->basic].contents : composite_contents(type);
}

/* Comparing types. Structs are equal when their names and members are (section 4.3.9, for linking). */

bool samplers_equal(Sampler a, Sampler b);
bool extents_equal(const Extent *a, const Extent *b);
bool same_dimensions(const Type *a, const Type *b);
bool same_type_parameters(const Type *a, const Type *b);

/* Equal once the arrays are taken away. */
bool same_innermost_type(const Type *a, const Type *b);

static inline bool types_equal(const Type *a, const Type *b)
{
    return a == b ||
           (a->basic == b->basic && a->rows == b->rows && same_dimensions(a, b) && same_innermost_type(a, b));
}

#endif
