/* OpenGL's enumerants for the types of GLSL (table 7.3 of the OpenGL specification, and extensions). */
#include "backend/reflect/reflect.h"

enum { GL_UNSIGNED_INT_ATOMIC_COUNTER = 0x92db };

typedef enum Use { COLOR, SHADOW, IMAGE } Use;

/* clang-format off */

/* In the order of numeric_types: a scalar, the vectors, then matrices by columns and rows. */
static const uint16_t numeric_codes[NUMERIC_BASIC_COUNT][SHAPES_OF_A_NUMERIC] = {
    [BASIC_BOOL]    = {0x8b56, 0x8b57, 0x8b58, 0x8b59},
    [BASIC_INT]     = {0x1404, 0x8b53, 0x8b54, 0x8b55},
    [BASIC_UINT]    = {0x1405, 0x8dc6, 0x8dc7, 0x8dc8},
    [BASIC_INT64]   = {0x140e, 0x8fe9, 0x8fea, 0x8feb},
    [BASIC_UINT64]  = {0x140f, 0x8ff5, 0x8ff6, 0x8ff7},
    [BASIC_FLOAT16] = {0x8ff8, 0x8ff9, 0x8ffa, 0x8ffb,
                       0x91c5, 0x91c8, 0x91c9, 0x91ca, 0x91c6, 0x91cb, 0x91cc, 0x91cd, 0x91c7},
    [BASIC_FLOAT]   = {0x1406, 0x8b50, 0x8b51, 0x8b52,
                       0x8b5a, 0x8b65, 0x8b66, 0x8b67, 0x8b5b, 0x8b68, 0x8b69, 0x8b6a, 0x8b5c},
    [BASIC_DOUBLE]  = {0x140a, 0x8ffc, 0x8ffd, 0x8ffe,
                       0x8f46, 0x8f49, 0x8f4a, 0x8f4b, 0x8f47, 0x8f4c, 0x8f4d, 0x8f4e, 0x8f48},
};

/* 1D, 2D, 3D, Cube, 2DRect, Buffer, 1DArray, 2DArray, CubeArray, 2DMS and 2DMSArray. */
static const struct { uint8_t component, use; uint16_t codes[11]; } sampler_rows[] = {
 {BASIC_FLOAT,   COLOR,  {0x8b5d,0x8b5e,0x8b5f,0x8b60,0x8b63,0x8dc2,0x8dc0,0x8dc1,0x900c,0x9108,0x910b}},
 {BASIC_FLOAT16, COLOR,  {0x91ce,0x91cf,0x91d0,0x91d1,0x91d2,0x91d6,0x91d3,0x91d4,0x91d5,0x91d7,0x91d8}},
 {BASIC_INT,     COLOR,  {0x8dc9,0x8dca,0x8dcb,0x8dcc,0x8dcd,0x8dd0,0x8dce,0x8dcf,0x900e,0x9109,0x910c}},
 {BASIC_UINT,    COLOR,  {0x8dd1,0x8dd2,0x8dd3,0x8dd4,0x8dd5,0x8dd8,0x8dd6,0x8dd7,0x900f,0x910a,0x910d}},
 {BASIC_FLOAT,   SHADOW, {0x8b61,0x8b62,     0,0x8dc5,0x8b64,     0,0x8dc3,0x8dc4,0x900d,     0,     0}},
 {BASIC_FLOAT16, SHADOW, {0x91d9,0x91da,     0,0x91de,0x91db,     0,0x91dc,0x91dd,0x91df,     0,     0}},
 {BASIC_FLOAT,   IMAGE,  {0x904c,0x904d,0x904e,0x9050,0x904f,0x9051,0x9052,0x9053,0x9054,0x9055,0x9056}},
 {BASIC_FLOAT16, IMAGE,  {0x91e0,0x91e1,0x91e2,0x91e4,0x91e3,0x91e8,0x91e5,0x91e6,0x91e7,0x91e9,0x91ea}},
 {BASIC_INT,     IMAGE,  {0x9057,0x9058,0x9059,0x905b,0x905a,0x905c,0x905d,0x905e,0x905f,0x9060,0x9061}},
 {BASIC_UINT,    IMAGE,  {0x9062,0x9063,0x9064,0x9066,0x9065,0x9067,0x9068,0x9069,0x906a,0x906b,0x906c}},
};

/* clang-format on */

static int sampler_column(Sampler sampler)
{
    bool is_arrayed = sampler.flags & SAMPLER_ARRAYED;
    if (sampler.flags & SAMPLER_MULTISAMPLE)
        return is_arrayed ? 10 : 9;
    if (is_arrayed)
        return sampler.dimension == DIMENSION_CUBE ? 8 : 6 + sampler.dimension - DIMENSION_1D;
    return sampler.dimension - DIMENSION_1D;
}

static int sampler_code(Sampler sampler)
{
    Use use = sampler.kind == SAMPLER_IMAGE ? IMAGE : sampler.flags & SAMPLER_SHADOW ? SHADOW : COLOR;
    for (size_t i = 0; sampler.dimension != DIMENSION_NONE && i < COUNT_OF(sampler_rows); i++)
        if (sampler_rows[i].component == sampler.component && sampler_rows[i].use == use)
            return sampler_rows[i].codes[sampler_column(sampler)];
    return 0;
}

int gl_type_of(const Type *type)
{
    if (type->basic == BASIC_SAMPLER)
        return sampler_code(type->sampler);
    if (!basic_is_numeric(type->basic))
        return type->basic == BASIC_ATOMIC_UINT ? GL_UNSIGNED_INT_ATOMIC_COUNTER : 0;
    const Type *shape = has_matrix_shape(type) ? matrix_type(type->basic, type->columns, type->rows)
                                               : vector_type(type->basic, type->rows);
    return numeric_codes[type->basic][shape - scalar_type(type->basic)];
}
