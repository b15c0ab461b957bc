/* The variables that the generator adds to a function. A value may come from a block or an output, and so
 * have a type with decorations that Vulkan forbids there. */
#include "backend/spirv/lowering.h"

/* VUID-StandaloneSpirv-Invariant-04677 and VUID-StandaloneSpirv-None-10684. */
static bool is_for_interfaces(const Builder *builder, Id type)
{
    static const uint32_t layouts[] = {SpvDecorationOffset, SpvDecorationRowMajor, SpvDecorationColMajor};
    if (builder->version <= SPIRV_1_4)
        return spirv_has_decorated_member(builder, type, SpvDecorationInvariant);
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        if (spirv_has_decorated_member(builder, type, layouts[i]))
            return true;
    return spirv_is_decorated(builder, type, SpvDecorationArrayStride) ||
           spirv_has_decorated_member(builder, type, SpvDecorationInvariant);
}

static Id build_temporary_type(Generator *generator, Id type)
{
    Builder *builder = generator->builder;
    bool is_struct = spirv_opcode(builder, type) == SpvOpTypeStruct;
    bool differs = is_for_interfaces(builder, type);
    WordList parts = {0};
    for (uint32_t i = 0; i < (is_struct ? spirv_part_count(builder, type) : 1); i++) {
        Id part = temporary_type(generator, spirv_part_type(builder, type, i));
        differs |= part != spirv_part_type(builder, type, i);
        spirv_push(builder, &parts, part);
    }
    if (!differs)
        return type;
    if (!is_struct)
        return spirv_array_type(builder, parts.first[0], spirv_operand(builder, type, 1), 0);
    /* Mesa 22 copies logically only between structs whose names agree. */
    const Structure *origin = *map_slot_number(generator->arena, &generator->origins, type);
    Id copy = spirv_struct_type(builder, list_words(&parts), origin ? origin->name->text : "");
    for (uint32_t i = 0; origin && i < parts.count; i++)
        spirv_member_name(builder, copy, i, origin->members.items[i].name->text);
    return copy;
}

Id temporary_type(Generator *generator, Id type)
{
    if (!spirv_is_aggregate_type(generator->builder, type) || !is_vulkan(generator->language))
        return type;
    const Id *known = *map_slot_number(generator->arena, &generator->temporary_types, type);
    if (known)
        return *known;
    Id built = build_temporary_type(generator, type);
    *map_slot_number(generator->arena, &generator->temporary_types, type) =
        COPY(generator->arena, Id, &built);
    return built;
}

Id declare_temporary(Generator *generator, Id type, const char *name)
{
    return spirv_variable(generator->builder, SpvStorageClassFunction, temporary_type(generator, type), name,
                          NO_ID);
}
