/* Structs, blocks and references to blocks. A struct is one SPIR-V type for each layout that it is used in,
 * since offsets and strides are part of a type there. */
#include "backend/spirv/lowering.h"
#include "ir/member_offsets.h"

/* A chain of references may be of any length. Past this depth, a block waits for the outermost struct. */
enum { DEEPEST_REFERENT = 128 };

/* The types that one Structure has become. */
typedef struct StructureTypes {
    Id types[PACKING_SCALAR + 1][ORDER_COLUMN_MAJOR + 1];
    Id reference; /* its pointer type, or the id that is announced for that */
    Map referent; /* the types of the block that references point to, and of its structs */
} StructureTypes;

static StructureTypes *types_of(Generator *generator, Map *map, const Structure *structure)
{
    void **slot = map_slot(generator->arena, map, structure);
    if (!*slot)
        *slot = NEW(generator->arena, StructureTypes);
    return *slot;
}

/* ---- Members ---- */

/* Whether a built-in block's member is left out: by a redeclaration, or for want of its extension. */
static bool is_left_out(const Generator *generator, const Member *member)
{
    const Language *language = generator->language;
    switch (member->type->basic == BASIC_VOID ? BUILTIN_COUNT : member->qualifier.builtin) {
    case BUILTIN_COUNT: return true;
    case BUILTIN_SECONDARY_POSITION:
    case BUILTIN_SECONDARY_VIEWPORT_MASK: return !language->requested[GL_NV_stereo_view_rendering];
    case BUILTIN_PRIMITIVE_SHADING_RATE: return !language->requested[GL_EXT_fragment_shading_rate];
    case BUILTIN_VIEWPORT_MASK:
        return language->stage != STAGE_MESH && !language->requested[GL_NV_viewport_array2];
    case BUILTIN_POSITION_PER_VIEW:
    case BUILTIN_VIEWPORT_MASK_PER_VIEW:
        return language->stage != STAGE_MESH && !language->requested[GL_NVX_multiview_per_view_attributes];
    default: return false;
    }
}

uint32_t member_position(const Generator *generator, const Structure *structure, uint32_t index)
{
    if (structure->members.items[index].qualifier.builtin == BUILTIN_NONE)
        return index;
    uint32_t position = 0;
    for (uint32_t i = 0; i < index; i++)
        position += !is_left_out(generator, &structure->members.items[i]);
    return position;
}

/* A member's qualifier, with what it takes from what contains it. */
static Qualifier inherited_qualifier(const Member *member, const Qualifier *parent)
{
    enum {
        INHERITED = QUALIFIER_INVARIANT | QUALIFIER_CENTROID | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE |
                    QUALIFIER_EXPLICIT_INTERPOLATION | QUALIFIER_PER_PRIMITIVE | QUALIFIER_PER_VIEW |
                    QUALIFIER_PER_TASK | QUALIFIER_PATCH | QUALIFIER_SAMPLE | QUALIFIER_NONUNIFORM
    };
    Qualifier qualifier = member->qualifier;
    if (qualifier.order == ORDER_NONE)
        qualifier.order = parent->order;
    qualifier.flags |= parent->flags & INHERITED;
    qualifier.memory |= parent->memory;
    return qualifier;
}

/* All but the offset and the matrix layout. */
static void decorate_member(Generator *generator, Decorated target, const Member *member,
                            const Qualifier *qualifier, const Type *owner, const Qualifier *parent)
{
    if (is_relaxed_precision(qualifier->precision))
        decorate(generator, target, SpvDecorationRelaxedPrecision);
    if (owner->basic == BASIC_BLOCK &&
        (parent->storage == STORAGE_INPUT || parent->storage == STORAGE_OUTPUT)) {
        decorate_interpolation(generator, target, qualifier);
        decorate_mesh(generator, target, qualifier);
    }
    if (qualifier->flags & QUALIFIER_INVARIANT)
        decorate(generator, target, SpvDecorationInvariant);
    if (owner->basic == BASIC_BLOCK && parent->storage == STORAGE_BUFFER)
        decorate_memory(generator, target, qualifier);
    decorate_layout(generator, target, qualifier, LAYOUT_LOCATION, SpvDecorationLocation);
    decorate_layout(generator, target, qualifier, LAYOUT_COMPONENT, SpvDecorationComponent);
    decorate_builtin(generator, target, member->qualifier.builtin);
    if (member->qualifier.flags & QUALIFIER_NONUNIFORM)
        decorate(generator, target, SpvDecorationNonUniform);
    decorate_views(generator, target, &member->qualifier);
    decorate_intrinsics(generator, target, &member->qualifier);
}

static void decorate_members(Generator *generator, Id id, const Type *type, const Qualifier *parent,
                             Packing packing)
{
    Decorated target = {id, 0};
    Qualifier layout = {.packing = (uint8_t)packing, .order = parent->order};
    int end = 0;
    FOR_EACH (const Member, member, type->structure->members) {
        if (is_left_out(generator, member))
            continue;
        Qualifier qualifier = inherited_qualifier(member, parent);
        spirv_member_name(generator->builder, id, (uint32_t)target.member, member->name->text);
        if (has_layout(&qualifier, LAYOUT_XFB_OFFSET))
            decorate_layout(generator, target, &qualifier, LAYOUT_XFB_OFFSET, SpvDecorationOffset);
        else if (packing != PACKING_NONE)
            decorate_with(generator, target, SpvDecorationOffset,
                          (uint32_t)place_member(generator->unit->options, &layout, member, &end));
        if (has_matrix_shape(member->type))
            decorate_matrix(generator, target, member->type, &qualifier, packing);
        decorate_member(generator, target, member, &qualifier, type, parent);
        target.member++;
    }
}

/* ---- Structs ---- */

static void decorate_block(Generator *generator, Id id, const Qualifier *qualifier)
{
    bool is_old_buffer = qualifier->storage == STORAGE_BUFFER && !uses_storage_buffer_class(generator);
    spirv_decorate(generator->builder, id, is_old_buffer ? SpvDecorationBufferBlock : SpvDecorationBlock);
    if (qualifier->packing == PACKING_SHARED || qualifier->packing == PACKING_PACKED)
        spirv_decorate(generator->builder, id,
                       qualifier->packing == PACKING_SHARED ? SpvDecorationGLSLShared
                                                            : SpvDecorationGLSLPacked);
    decorate_layout(generator, (Decorated){id, -1}, qualifier, LAYOUT_BANK, SpvDecorationBankNV);
}

/* A struct's members are all built-ins, or none is (SPIR-V 2.16.1). */
static void check_builtin_members(Generator *generator, const Structure *structure)
{
    const Member *foreign = NULL;
    bool has_builtin = false;
    FOR_EACH (const Member, member, structure->members) {
        if (!member->qualifier.builtin || is_left_out(generator, member))
            continue;
        has_builtin |= is_spirv_builtin(member->qualifier.builtin);
        if (!foreign && !is_spirv_builtin(member->qualifier.builtin))
            foreign = member;
    }
    if (has_builtin && foreign)
        log_report(generator->log, foreign->location, ERROR_COMPATIBILITY_MEMBER, foreign->name->text);
}

/* Whether the qualifier shows in the members' decorations, so that the type cannot serve elsewhere. */
static bool is_particular(const Type *type, const Qualifier *qualifier)
{
    return qualifier->flags & QUALIFIER_INVARIANT ||
           (type->basic == BASIC_BLOCK && has_layout(qualifier, LAYOUT_LOCATION));
}

/* A member of bools as the source has it, for a debugger to show. */
static Id lower_declared_bool(Generator *generator, const Type *type)
{
    if (!is_array(type))
        return lower_type(generator, type);
    Id element = lower_declared_bool(generator, type->element);
    Id length = spirv_int_constant(generator->builder, type->extent->size);
    return spirv_array_type(generator->builder, element, type->extent->size ? length : NO_ID, 0);
}

static DescribedMember describe_member(Generator *generator, const Member *member, Id type, Packing packing)
{
    Position position = source_position(&generator->unit->context->sources, member->location);
    if (member->type->basic == BASIC_BOOL && packing != PACKING_NONE)
        type = lower_declared_bool(generator, member->type);
    return (DescribedMember){member->name->text, type, position.file, (uint32_t)position.line,
                             (uint32_t)position.column};
}

static Id build_structure(Generator *generator, const Type *type, const Qualifier *parent, Packing packing)
{
    Builder *builder = generator->builder;
    const Structure *structure = type->structure;
    WordList types = {0};
    VECTOR(const Member *) announced = {0};
    VECTOR(DescribedMember) described = {0};
    FOR_EACH (const Member, member, structure->members) {
        if (is_left_out(generator, member))
            continue;
        Qualifier qualifier = inherited_qualifier(member, parent);
        bool is_reference = member->type->basic == BASIC_REFERENCE;
        if (is_reference && !types_of(generator, &generator->structures, member->type->structure)->reference)
            VECTOR_PUSH(generator->arena, announced, member);
        bool is_last = parent->storage == STORAGE_BUFFER && member == &VECTOR_LAST(structure->members);
        Id id = lower_arranged_type(generator, member->type, &qualifier,
                                    (Arrangement){packing, is_last, is_reference});
        spirv_push(builder, &types, id);
        if (tracker_describes(builder)) {
            DescribedMember description = describe_member(generator, member, id, packing);
            VECTOR_PUSH(generator->arena, described, description);
        }
    }
    if (types.count > MOST_MEMBERS_OF_STRUCT)
        report_capacity(generator->log, structure->location, MOST_MEMBERS_OF_STRUCT);
    Id id = spirv_struct_type(builder, list_words(&types), structure->name->text);
    *map_slot_number(generator->arena, &generator->origins, id) = type->structure;
    if (tracker_describes(builder))
        tracker_describe_struct(builder, id, structure->name->text, described.items, described.count);

    if (!is_particular(type, parent))
        types_of(generator, generator->structure_scope, structure)->types[packing][parent->order] = id;
    decorate_members(generator, id, type, parent, packing);
    if (type->basic == BASIC_BLOCK) {
        check_builtin_members(generator, structure);
        decorate_block(generator, id, parent);
    }

    FOR_EACH (const Member *, member, announced) {
        Qualifier qualifier = inherited_qualifier(*member, parent);
        if (generator->structure_depth > DEEPEST_REFERENT)
            VECTOR_PUSH(generator->arena, generator->postponed_references, (*member)->type);
        else
            lower_arranged_type(generator, (*member)->type, &qualifier, (Arrangement){packing, true});
    }
    return id;
}

Id lower_structure(Generator *generator, const Type *type, const Qualifier *qualifier, Packing packing)
{
    Id known =
        types_of(generator, generator->structure_scope, type->structure)->types[packing][qualifier->order];
    if (known && !is_particular(type, qualifier))
        return known;
    generator->structure_depth++;
    Id id = build_structure(generator, type, qualifier, packing);
    while (generator->structure_depth == 1 && generator->postponed_references.count)
        lower_reference(generator, VECTOR_POP(generator->postponed_references), false);
    generator->structure_depth--;
    return id;
}

/* ---- References ---- */

Id lower_reference(Generator *generator, const Type *type, bool is_forward)
{
    const uint32_t storage_class = SpvStorageClassPhysicalStorageBuffer;
    Builder *builder = generator->builder;
    StructureTypes *types = types_of(generator, &generator->structures, type->structure);
    if (!types->reference)
        types->reference = spirv_forward_pointer(builder, storage_class);
    if (is_forward || spirv_opcode(builder, types->reference) == SpvOpTypePointer)
        return types->reference;

    Type block = {.basic = BASIC_BLOCK, .rows = 1, .structure = type->structure};
    /* No struct is shared between this block and any other, even an instance of it. Imitates UNSHARED_TYPES.
     * */
    Map *outer_scope = generator->structure_scope;
    generator->structure_scope = &types->referent;
    Id pointee = lower_qualified_type(generator, &block, &type->structure->qualifier);
    generator->structure_scope = outer_scope;
    /* A block that refers to itself has completed its own pointer. */
    if (spirv_opcode(builder, types->reference) != SpvOpTypePointer)
        spirv_complete_pointer(builder, types->reference, storage_class, pointee);
    return types->reference;
}
