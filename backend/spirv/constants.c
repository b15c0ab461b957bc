/* Constants of GLSL's types, from their cells. */
#include "backend/spirv/lowering.h"

typedef struct Aggregate {
    const Type *type;
    Id id;
} Aggregate;

static uint64_t cell_bits(const Builder *builder, Id type, Basic basic, const Cell *cell)
{
    if (basic == BASIC_BOOL)
        return cell->u != 0;
    return basic_is_float(basic) ? spirv_real_bits(builder, type, cell->f)
                                 : spirv_integer_bits(builder, type, cell->u);
}

static Id lower_scalar_cell(Generator *generator, Basic basic, const Cell *cell, bool specializable)
{
    Builder *builder = generator->builder;
    Id type = lower_type(generator, scalar_type(basic));
    if (basic_bits(basic) < 32)
        spirv_require_arithmetic(builder, type);
    return spirv_scalar_constant(builder, type, cell_bits(builder, type, basic, cell), specializable);
}

/* Whether the type is float, int or uint, as nearly every constant's scalars are. */
static bool is_word(const Type *type)
{
    return type == scalar_type(BASIC_FLOAT) || type == scalar_type(BASIC_INT) ||
           type == scalar_type(BASIC_UINT);
}

static uint32_t word_of(const Type *type, const Cell *cell)
{
    return type == scalar_type(BASIC_FLOAT) ? spirv_float_bits(cell->f) : (uint32_t)cell->u;
}

/* A vector or an array of such scalars. */
static Id lower_words(Generator *generator, Id whole, const Type *type, const Cell **cells, uint32_t count)
{
    uint32_t few[4];
    uint32_t *words =
        count <= COUNT_OF(few) ? few : arena_allocate_raw(generator->arena, count * sizeof *words);
    for (uint32_t i = 0; i < count; i++)
        words[i] = word_of(type, (*cells)++);
    spirv_word_constants(generator->builder, lower_type(generator, type), words, count);
    Id constant = spirv_composite_constant(generator->builder, whole, (Words){words, count}, false);
    arena_discard(words, count * sizeof *words);
    return constant;
}

/* Lowers the value that `cells` points to, and moves it on to the next. */
static Id lower_next(Generator *generator, const Type *type, const Cell **cells)
{
    Builder *builder = generator->builder;
    if (is_scalar(type) && basic_is_numeric(type->basic))
        return lower_scalar_cell(generator, type->basic, (*cells)++, false);
    Id id = lower_type(generator, type);
    if (is_scalar(type)) {
        Id address = lower_scalar_cell(generator, BASIC_UINT64, (*cells)++, false);
        return spirv_op(builder, SpvOpBitcast, id, WORDS(address));
    }
    WordList parts = {0};
    if (has_members(type) && !is_array(type)) {
        FOR_EACH (const Member, member, type->structure->members)
            spirv_push(builder, &parts, lower_next(generator, member->type, cells));
    } else {
        const Type *part = indexed_type(type);
        uint32_t count = is_array(type) ? (uint32_t)type->extent->size : spirv_part_count(builder, id);
        if (is_word(part))
            return lower_words(generator, id, part, cells, count);
        while (parts.count < count)
            spirv_push(builder, &parts, lower_next(generator, part, cells));
    }
    return spirv_composite_constant(builder, id, list_words(&parts), false);
}

static Id lower_whole(Generator *generator, const Type *type, const Cell *cells)
{
    return lower_next(generator, type, &cells);
}

/* A table is one constant however often it is named, and its cells are read once. */
static NO_INLINE Id lower_aggregate(Generator *generator, const Type *type, const Cell *cells)
{
    const Aggregate *known = map_find(&generator->aggregates, cells);
    if (known && known->type == type)
        return known->id;
    Aggregate lowered = {type, lower_whole(generator, type, cells)};
    /* A first part has the same cells as the whole, which is the one worth keeping. */
    if (!known || component_count(known->type) < component_count(type))
        *map_slot(generator->arena, &generator->aggregates, cells) =
            COPY(generator->arena, Aggregate, &lowered);
    return lowered.id;
}

Id lower_cells(Generator *generator, const Type *type, const Cell *cells)
{
    if (is_word(type))
        return spirv_word_constant(generator->builder, lower_type(generator, type), word_of(type, cells));
    if (type->basic == BASIC_STRING)
        return spirv_string(generator->builder, cells->text->text, strlen(cells->text->text));
    bool is_aggregate = (is_array(type) || has_members(type)) && cells;
    return is_aggregate ? lower_aggregate(generator, type, cells) : lower_whole(generator, type, cells);
}

static bool is_made_of_references(const Type *type)
{
    return type->basic == BASIC_REFERENCE;
}

bool holds_reference(const Type *type)
{
    return type_contains(type, is_made_of_references);
}

Id lower_zero(Generator *generator, Location location, const Type *type)
{
    Builder *builder = generator->builder;
    Id id = lower_type(generator, type);
    if (!holds_reference(type))
        return spirv_null_constant(builder, id);
    if (is_scalar(type)) {
        spirv_extension_before(builder, "SPV_KHR_physical_storage_buffer", SPIRV_1_5);
        Id address = lower_zero(generator, location, vector_type(BASIC_UINT, 2));
        return spirv_op(builder, SpvOpBitcast, id, WORDS(address));
    }
    WordList parts = {0};
    if (is_array(type)) {
        if (type->extent->specialization)
            log_report(generator->log, location, ERROR_NULL_REFERENCE);
        Id element = lower_zero(generator, location, type->element);
        while (parts.count < MINIMUM((uint32_t)type->extent->size, MOST_WORDS_OF_INSTRUCTION))
            spirv_push(builder, &parts, element);
    } else {
        FOR_EACH (const Member, member, type->structure->members)
            spirv_push(builder, &parts, lower_zero(generator, location, member->type));
    }
    return spirv_construct(builder, id, list_words(&parts));
}

Id lower_specializable(Generator *generator, const Type *type, const Cell *cells)
{
    if (is_scalar(type) && basic_is_numeric(type->basic))
        return lower_scalar_cell(generator, type->basic, cells, true);
    return lower_cells(generator, type, cells);
}

Id lower_local_size(Generator *generator, int dimension)
{
    Builder *builder = generator->builder;
    int size = local_size(&generator->unit->modes, dimension);
    Setting id = generator->unit->modes.local_size_id[dimension];
    Id constant = spirv_scalar_constant(builder, spirv_uint_type(builder), (uint32_t)size, id.is_set);
    if (id.is_set)
        spirv_decorate_with(builder, constant, SpvDecorationSpecId, (uint32_t)id.value);
    return constant;
}
