/* Places: selectors gather indices and swizzles, and one access chain is emitted when it is needed. */
#include "backend/spirv/heaps.h"
#include "ir/block_layout.h"

/* ---- Narrowing a place ---- */

void index_place(Generator *generator, Place *place, Id index)
{
    spirv_push(generator->builder, &place->indices, index);
    place->pointer = NO_ID;
}

void copy_place(Generator *generator, Place *copy, const Place *place)
{
    *copy = *place;
    copy->indices = (WordList){0};
    spirv_push_words(generator->builder, &copy->indices, list_words(&place->indices));
}

/* A swizzle that names every component in order selects nothing. */
static void drop_idle_swizzle(const Builder *builder, Place *place)
{
    if (spirv_part_count(builder, place->vector_type) > place->lane_count)
        return;
    for (uint8_t i = 0; i < place->lane_count; i++)
        if (place->lanes[i] != i)
            return;
    place->lane_count = 0;
    if (!place->component)
        place->vector_type = NO_ID;
}

static void narrow_to_vector(Generator *generator, Place *place, const Node *vector)
{
    Id type = lower_type(generator, vector->type);
    if (!place->vector_type)
        place->vector_type = type;
    place->access |= access_of(vector) & ~ACCESS_NONUNIFORM;
    place->alignment |= (uint32_t)basic_bits(vector->type->basic) / 8;
}

static void swizzle_place(Generator *generator, Place *place, const Node *vector, const uint8_t *lanes,
                          uint8_t count)
{
    narrow_to_vector(generator, place, vector);
    uint8_t composed[4];
    for (uint8_t i = 0; i < count; i++)
        composed[i] = place->lane_count ? place->lanes[lanes[i] & 3] : lanes[i];
    memcpy(place->lanes, composed, count);
    place->lane_count = count;
    drop_idle_swizzle(generator->builder, place);
}

/* The capability for indexing an array of descriptors with what is not a constant, or 0. */
static uint32_t indexing_capability(const Node *array, bool is_nonuniform)
{
    Sampler sampler = array->type->sampler;
    if (array->type->basic == BASIC_BLOCK && is_nonuniform && is_uniform_or_buffer(array->qualifier))
        return array->qualifier->storage == STORAGE_BUFFER
                   ? SpvCapabilityStorageBufferArrayNonUniformIndexing
                   : SpvCapabilityUniformBufferArrayNonUniformIndexing;
    if (array->type->basic != BASIC_SAMPLER || sampler.kind == SAMPLER_PURE ||
        sampler.kind == SAMPLER_ATTACHMENT)
        return 0;
    if (sampler.kind == SAMPLER_SUBPASS)
        return is_nonuniform ? SpvCapabilityInputAttachmentArrayNonUniformIndexing
                             : SpvCapabilityInputAttachmentArrayDynamicIndexing;
    if (sampler.dimension == DIMENSION_BUFFER && sampler.kind == SAMPLER_IMAGE)
        return is_nonuniform ? SpvCapabilityStorageTexelBufferArrayNonUniformIndexing
                             : SpvCapabilityStorageTexelBufferArrayDynamicIndexing;
    if (sampler.dimension == DIMENSION_BUFFER)
        return is_nonuniform ? SpvCapabilityUniformTexelBufferArrayNonUniformIndexing
                             : SpvCapabilityUniformTexelBufferArrayDynamicIndexing;
    if (!is_nonuniform)
        return 0;
    return sampler.kind == SAMPLER_IMAGE ? SpvCapabilityStorageImageArrayNonUniformIndexing
                                         : SpvCapabilitySampledImageArrayNonUniformIndexing;
}

static bool is_promoted_index(const Generator *generator, const Node *index)
{
    return generator->unit->directives.promote_uint32_indices && index->type->basic == BASIC_UINT;
}

static void select_index(Generator *generator, Place *place, const Node *whole, Id index)
{
    place->access |= access_of(whole) & ~ACCESS_NONUNIFORM;
    place->alignment |= reference_alignment(whole->type);
    index_place(generator, place, index);
}

static void select_dynamically(Generator *generator, const Node *node, Place *place)
{
    Builder *builder = generator->builder;
    const Node *whole = node->left;
    Id index = lower_value(generator, node->right);
    bool is_nonuniform = node->right->qualifier->flags & QUALIFIER_NONUNIFORM;
    uint32_t capability = indexing_capability(whole, is_nonuniform);
    if (capability) {
        spirv_extension_before(builder, "SPV_EXT_descriptor_indexing", SPIRV_1_5);
        spirv_capability(builder, capability);
    }
    if (is_nonuniform)
        place->access |= ACCESS_NONUNIFORM;
    /* SPIR-V takes every index as signed. */
    Basic basic = node->right->type->basic;
    if (basic == BASIC_UINT8 || basic == BASIC_UINT16)
        index = lower_conversion(generator, (Traits){0}, spirv_uint_type(builder), index, basic, BASIC_UINT);
    if (is_vector(whole->type)) {
        narrow_to_vector(generator, place, whole);
        place->component = index;
        return;
    }
    if (is_promoted_index(generator, node->right)) {
        spirv_integer_type(builder, 64, true);
        index = lower_conversion(generator, (Traits){0}, spirv_integer_type(builder, 64, false), index, basic,
                                 BASIC_UINT64);
    }
    select_index(generator, place, whole, index);
}

static Id lower_constant_index(Generator *generator, const Node *index)
{
    Builder *builder = generator->builder;
    if (basic_bits(index->type->basic) == 64 || is_promoted_index(generator, index))
        return spirv_integer_constant(builder, spirv_integer_type(builder, 64, true), index->cells->u);
    return spirv_int_constant(builder, (int32_t)index->cells->i);
}

static void select_part(Generator *generator, const Node *node, Place *place)
{
    const Node *whole = node->left;
    Id index;
    if (node->op == OP_MEMBER) {
        if (whole->type->basic == BASIC_REFERENCE) {
            begin_place(place, load_place(generator, place, whole), false);
            place->base_alignment = reference_alignment(whole->type);
        } else if (UNLIKELY(place->heap)) {
            enter_heap_buffer(generator, place, whole);
        }
        uint32_t position =
            member_position(generator, whole->type->structure, (uint32_t)node->right->cells->i);
        index = spirv_int_constant(generator->builder, (int32_t)position);
        use_builtin_member(generator, selected_member(node)->qualifier.builtin);
    } else {
        index = lower_constant_index(generator, node->right);
    }
    select_index(generator, place, whole, index);
}

void lower_selector(Generator *generator, const Node *node, Place *place)
{
    mark_location(generator, node->location);
    if (node->kind == NODE_SWIZZLE) {
        lower_place(generator, node->operand, place);
        swizzle_place(generator, place, node->operand, node->components, node->component_count);
        place->access |=
            access_of(node->operand); /* a swizzle passes on NonUniform, where an index does not */
        return;
    }
    lower_place(generator, node->left, place);
    if (node->op == OP_INDEX_INDIRECT)
        select_dynamically(generator, node, place);
    else if (node->op == OP_INDEX_DIRECT && is_vector(node->left->type))
        swizzle_place(generator, place, node->left, &(uint8_t){(uint8_t)node->right->cells->u}, 1);
    else
        select_part(generator, node, place);
}

/* ---- Reaching a place ---- */

/* Turns the selection of one component into an index. */
static inline void index_component(Generator *generator, Place *place, bool even_if_dynamic)
{
    if (place->lane_count == 1) {
        index_place(generator, place, spirv_uint_constant(generator->builder, place->lanes[0]));
        place->lane_count = 0;
        place->vector_type = NO_ID;
    } else if (even_if_dynamic && place->component && !place->lane_count) {
        index_place(generator, place, place->component);
        place->component = place->vector_type = NO_ID;
    }
}

static Words lane_words(const Place *place, uint32_t words[4])
{
    for (uint8_t i = 0; i < place->lane_count; i++)
        words[i] = place->lanes[i];
    return (Words){words, place->lane_count};
}

/* A dynamic index into a swizzle looks its component up in a constant vector of the lanes. */
static NO_INLINE void index_through_swizzle(Generator *generator, Place *place)
{
    Builder *builder = generator->builder;
    Id lanes[4];
    for (uint8_t i = 0; i < place->lane_count; i++)
        lanes[i] = spirv_uint_constant(builder, place->lanes[i]);
    Id type = spirv_vector_type(builder, spirv_uint_type(builder), place->lane_count);
    Id table = spirv_composite_constant(builder, type, (Words){lanes, place->lane_count}, false);
    place->component = spirv_op(builder, SpvOpVectorExtractDynamic, spirv_uint_type(builder),
                                WORDS(table, place->component));
    place->lane_count = 0;
}

/* The pointer to all that the indices and a dynamic component select. */
static Id emit_chain(Generator *generator, Place *place)
{
    if (place->pointer)
        return place->pointer;
    if (place->component && place->lane_count > 1)
        index_through_swizzle(generator, place);
    if (place->component) {
        index_place(generator, place, place->component);
        place->component = NO_ID;
    }
    if (UNLIKELY(place->heap))
        place->pointer = emit_heap_chain(generator, place);
    else if (place->indices.count)
        place->pointer = spirv_access_chain(generator->builder, place->base, list_words(&place->indices));
    else
        return place->base;
    return place->pointer;
}

static Id emit_marked_chain(Generator *generator, Place *place)
{
    Id pointer = emit_chain(generator, place);
    if (UNLIKELY(place->access & ACCESS_NONUNIFORM))
        decorate_nonuniform(generator, pointer);
    return pointer;
}

Id place_pointer(Generator *generator, Place *place)
{
    index_component(generator, place, true);
    return place->access & ACCESS_IMAGE ? emit_marked_chain(generator, place) : emit_chain(generator, place);
}

static bool is_array_of_buffers(const Builder *builder, Id variable)
{
    uint32_t storage_class = spirv_storage_class(builder, variable);
    return (storage_class == SpvStorageClassStorageBuffer || storage_class == SpvStorageClassUniform) &&
           spirv_opcode(builder, spirv_pointee_type(builder, variable)) != SpvOpTypeStruct;
}

Id accessed_pointer(Generator *generator, Place *place)
{
    Id pointer = place_pointer(generator, place);
    if (place->access & ACCESS_NONUNIFORM && !place->heap &&
        is_array_of_buffers(generator->builder, place->base))
        decorate_nonuniform(generator, pointer);
    return pointer;
}

Id lower_pointer(Generator *generator, const Node *node)
{
    Place place;
    lower_place(generator, node, &place);
    return place_pointer(generator, &place);
}

static Id indexed_part_type(const Builder *builder, const Place *place)
{
    if (UNLIKELY(place->heap))
        return heap_part_type(builder, place);
    Id type = spirv_type_of(builder, place->base);
    return spirv_indexed_type(builder, place->is_value ? type : spirv_part_type(builder, type, 0),
                              list_words(&place->indices));
}

Id place_type(Generator *generator, const Place *place)
{
    Builder *builder = generator->builder;
    Id type = indexed_part_type(builder, place);
    if (place->lane_count)
        type = spirv_vector_type(builder, spirv_scalar_type(builder, type), place->lane_count);
    return place->component ? spirv_scalar_type(builder, type) : type;
}

/* ---- Loads and stores ---- */

static uint32_t largest_scalar_bytes(const Builder *builder, Id type)
{
    uint32_t opcode = spirv_opcode(builder, type);
    if (opcode == SpvOpTypePointer)
        return 8;
    if (spirv_is_scalar_type(builder, type))
        return spirv_width(builder, type) / 8;
    uint32_t largest = 1;
    uint32_t count = opcode == SpvOpTypeStruct ? spirv_part_count(builder, type)
                                               : spirv_part_type(builder, type, 0) != NO_ID;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t bytes = largest_scalar_bytes(builder, spirv_part_type(builder, type, i));
        largest = MAXIMUM(largest, bytes);
    }
    return largest;
}

/* The offsets of the steps from the base, or'ed together. A constant index counts as itself if `exactly`,
 * and otherwise as any index. */
static uint32_t step_alignment(const Builder *builder, const Place *place, bool exactly)
{
    uint32_t alignment = 0;
    Id type = spirv_part_type(builder, spirv_type_of(builder, place->base), 0);
    Words indices = list_words(&place->indices);
    for (uint32_t i = 0; i < indices.count; i++) {
        uint32_t member = 0;
        if (spirv_opcode(builder, type) == SpvOpTypeStruct) {
            member = spirv_operand(builder, indices.items[i], 0);
            alignment |= spirv_member_decoration_value(builder, type, member, SpvDecorationOffset);
            alignment |= spirv_member_decoration_value(builder, type, member, SpvDecorationMatrixStride);
        } else {
            bool is_known = exactly && spirv_is_literal(builder, indices.items[i]);
            uint32_t stride = exactly && spirv_is_vector_type(builder, type)
                                  ? spirv_width(builder, type) / 8
                                  : spirv_decoration_value(builder, type, SpvDecorationArrayStride);
            alignment |= is_known ? stride * spirv_operand(builder, indices.items[i], 0) : stride;
        }
        type = spirv_part_type(builder, type, member);
    }
    return alignment;
}

uint32_t place_alignment(const Builder *builder, const Place *place)
{
    return place->alignment | step_alignment(builder, place, false);
}

void begin_part_place(const Builder *builder, Place *part, const Place *whole)
{
    begin_place(part, whole->pointer ? whole->pointer : whole->base, false);
    if (spirv_storage_class(builder, part->base) == SpvStorageClassPhysicalStorageBuffer)
        part->base_alignment = whole->base_alignment | step_alignment(builder, whole, true);
}

static uint32_t lowest_bit(uint32_t bits)
{
    return bits & (0 - bits);
}

/* The operand of Aligned. */
static uint32_t stated_alignment(const Builder *builder, const Place *place)
{
    enum { POINTER_BYTES = 8 };
    Id type = indexed_part_type(builder, place);
    uint32_t alignment = place_alignment(builder, place);
    uint32_t scalar_bytes = largest_scalar_bytes(builder, type);
    if (spirv_opcode(builder, type) == SpvOpTypePointer)
        alignment |= POINTER_BYTES;
    alignment = alignment ? lowest_bit(alignment) : scalar_bytes;
    /* The reference forgets the base's alignment when it steps or copies by parts, and may promise too much.
     */
    if (place->base_alignment)
        alignment =
            MINIMUM(alignment, lowest_bit(place->base_alignment | step_alignment(builder, place, true)));
    return MAXIMUM(alignment, scalar_bytes);
}

enum { SCOPED = SpvMemoryAccessMakePointerAvailableMask | SpvMemoryAccessMakePointerVisibleMask };

static uint32_t mask_in_class(Generator *generator, uint32_t storage_class, Access access, bool is_store)
{
    enum { SHARED = SCOPED | SpvMemoryAccessNonPrivatePointerMask };
    uint32_t mask = memory_access_mask(generator, access, is_store);
    bool is_volatile = generator->unit->directives.has_volatile_references && access & MEMORY_NONPRIVATE;
    if (storage_class == SpvStorageClassPhysicalStorageBuffer)
        mask |= SpvMemoryAccessAlignedMask | (is_volatile ? SpvMemoryAccessVolatileMask : 0);
    else if (storage_class != SpvStorageClassUniform && storage_class != SpvStorageClassWorkgroup &&
             storage_class != SpvStorageClassStorageBuffer)
        mask &= ~(uint32_t)SHARED;
    return mask;
}

bool takes_plain_store(Generator *generator, const Place *place, Access access)
{
    uint32_t storage_class =
        place->heap ? SpvStorageClassStorageBuffer : spirv_storage_class(generator->builder, place->base);
    return !mask_in_class(generator, storage_class, access, true);
}

/* Adds the memory operands of a load or a store through `pointer`. */
static NO_INLINE void push_memory_operands(Generator *generator, WordList *operands, const Place *place,
                                           Id pointer, Access access, bool is_store)
{
    Builder *builder = generator->builder;
    uint32_t mask = mask_in_class(generator, spirv_storage_class(builder, pointer), access, is_store);
    uint32_t scope = access_scope(generator, access);
    if (mask)
        spirv_push(builder, operands, mask);
    if (mask & SpvMemoryAccessAlignedMask)
        spirv_push(builder, operands, stated_alignment(builder, place));
    if (mask & SCOPED)
        spirv_push(builder, operands, spirv_uint_constant(builder, scope));
}

static bool is_plain_access(const Generator *generator)
{
    return generator->builder->addressing_model == SpvAddressingModelLogical && !uses_memory_model(generator);
}

static Id load_pointer(Generator *generator, const Place *place, Id pointer, Access access)
{
    Builder *builder = generator->builder;
    if (is_plain_access(generator) && !place->heap)
        return spirv_load(builder, pointer);
    Id result = spirv_new_id(builder);
    WordList operands = {1, {pointer}};
    push_memory_operands(generator, &operands, place, pointer, access, false);
    spirv_emit(builder, SpvOpLoad, indexed_part_type(builder, place), result, list_words(&operands));
    return result;
}

static void store_pointer(Generator *generator, const Place *place, Id pointer, Access access, Id value)
{
    if (is_plain_access(generator)) {
        spirv_store(generator->builder, pointer, value);
        return;
    }
    WordList operands = {2, {pointer, value}};
    push_memory_operands(generator, &operands, place, pointer, access, true);
    spirv_do(generator->builder, SpvOpStore, list_words(&operands));
}

/* Only memory can be indexed dynamically, so the value is put in a variable. */
static NO_INLINE void spill_value(Generator *generator, Place *place)
{
    Builder *builder = generator->builder;
    Id value = place->base;
    Id type = temporary_type(generator, spirv_type_of(builder, value));
    bool is_table = builder->version >= SPIRV_1_4 && spirv_is_constant(builder, value) &&
                    type == spirv_type_of(builder, value);
    place->base =
        spirv_variable(builder, SpvStorageClassFunction, type, "indexable", is_table ? value : NO_ID);
    place->is_value = false;
    if (is_table)
        spirv_decorate(builder, place->base, SpvDecorationNonWritable);
    else
        spirv_store(builder, place->base, change_layout(generator, type, value));
}

/* A declaration has no memory to index, so each specialized index chooses among all the parts. */
static Id select_constant_part(Generator *generator, Id whole, Words indices)
{
    Builder *builder = generator->builder;
    if (!indices.count)
        return whole;
    Id type = spirv_type_of(builder, whole);
    Id index = indices.items[0];
    bool is_known = spirv_is_literal(builder, index);
    uint32_t first = is_known ? spirv_operand(builder, index, 0) : 0;
    uint32_t end = is_known ? first + 1 : spirv_part_count(builder, type);
    Id chosen = NO_ID;
    for (uint32_t i = first; i < end; i++) {
        Id part = spirv_extract(builder, spirv_part_type(builder, type, i), whole, i);
        part = select_constant_part(generator, part, (Words){indices.items + 1, indices.count - 1});
        if (chosen) {
            Id position = spirv_integer_constant(builder, spirv_type_of(builder, index), i);
            Id is_this = spirv_op(builder, SpvOpIEqual, spirv_bool_type(builder), WORDS(index, position));
            part = select_whole(generator, is_this, part, chosen);
        }
        chosen = part;
    }
    return chosen;
}

static Id extract_from_value(Generator *generator, Place *place, bool relaxed)
{
    Builder *builder = generator->builder;
    Words indices = list_words(&place->indices);
    WordList operands = {1, {place->base}};
    for (uint32_t i = 0; i < indices.count && spirv_is_literal(builder, indices.items[i]); i++)
        spirv_push(builder, &operands, spirv_operand(builder, indices.items[i], 0));
    Id type = indexed_part_type(builder, place);
    if (operands.count > indices.count)
        return spirv_relax(builder, spirv_op(builder, SpvOpCompositeExtract, type, list_words(&operands)),
                           relaxed);
    if (generator->is_declaring)
        return select_constant_part(generator, place->base, indices);
    Id whole_type = spirv_type_of(builder, place->base);
    if (spirv_is_id_vector_type(builder, whole_type) || spirv_is_vector_type(builder, whole_type))
        return spirv_op(builder, SpvOpVectorExtractDynamic, type, WORDS(place->base, indices.items[0]));
    spill_value(generator, place);
    return spirv_relax(builder, spirv_load(builder, emit_chain(generator, place)), relaxed);
}

static Id select_from_vector(Generator *generator, const Place *place, Id value, bool relaxed)
{
    Builder *builder = generator->builder;
    Id scalar = spirv_scalar_type(builder, spirv_type_of(builder, value));
    if (place->lane_count) {
        uint32_t lanes[4];
        Id type = spirv_vector_type(builder, scalar, place->lane_count);
        value = spirv_swizzle(builder, type, value, lane_words(place, lanes), relaxed);
    }
    if (place->component && generator->is_declaring)
        value = select_constant_part(generator, value, WORDS(place->component));
    else if (place->component)
        value = spirv_relax(
            builder, spirv_op(builder, SpvOpVectorExtractDynamic, scalar, WORDS(value, place->component)),
            relaxed);
    return value;
}

Id load_raw(Generator *generator, Place *place, Access access, bool relaxed)
{
    bool is_nonuniform = access & ACCESS_NONUNIFORM;
    Id value = place->base;
    index_component(generator, place, !place->is_value);
    if (!place->is_value) {
        Id pointer = emit_marked_chain(generator, place);
        value = load_pointer(generator, place, pointer, access | place->access);
        apply_traits(generator, value, (Traits){.relaxed = relaxed, .nonuniform = is_nonuniform});
    } else if (place->indices.count) {
        value = extract_from_value(generator, place, relaxed);
    }
    if (!place->lane_count && !place->component)
        return value;
    value = select_from_vector(generator, place, value, relaxed);
    return apply_traits(generator, value, (Traits){.nonuniform = is_nonuniform});
}

/* The components that a swizzle leaves out are not written, as another invocation may be writing them. */
static void store_components(Generator *generator, Place *place, Access access, Id value)
{
    Builder *builder = generator->builder;
    Id scalar = spirv_scalar_type(builder, spirv_type_of(builder, value));
    for (uint8_t i = 0; i < place->lane_count; i++) {
        Place component;
        copy_place(generator, &component, place);
        index_place(generator, &component, spirv_uint_constant(builder, place->lanes[i]));
        Id pointer = emit_marked_chain(generator, &component);
        store_pointer(generator, &component, pointer, access, spirv_extract(builder, scalar, value, i));
    }
}

/* Whether a swizzled store may read the whole vector, shuffle it and write it back. */
static bool stores_by_shuffle(const Generator *generator, const Place *place)
{
    const Builder *builder = generator->builder;
    bool is_mesh_output = generator->language->stage == STAGE_MESH &&
                          generator->language->requested[GL_EXT_mesh_shader] &&
                          spirv_storage_class(builder, place->base) == SpvStorageClassOutput;
    return place->lane_count == spirv_part_count(builder, indexed_part_type(builder, place)) &&
           !is_mesh_output;
}

static Id unswizzle(Generator *generator, const Place *place, Id pointer, Id value)
{
    Builder *builder = generator->builder;
    Id old = load_pointer(generator, place, pointer, 0);
    uint32_t operands[2 + 4] = {old, value};
    for (uint8_t i = 0; i < place->lane_count; i++)
        operands[2 + place->lanes[i]] = place->lane_count + i;
    return spirv_op(builder, SpvOpVectorShuffle, spirv_type_of(builder, old),
                    (Words){operands, 2 + place->lane_count});
}

void store_raw(Generator *generator, Place *place, Access access, Id value)
{
    access |= place->access;
    index_component(generator, place, true);
    if (place->lane_count && !place->component && !stores_by_shuffle(generator, place)) {
        store_components(generator, place, access, value);
        return;
    }
    Id pointer = emit_marked_chain(generator, place);
    store_pointer(generator, place, pointer, access,
                  place->lane_count ? unswizzle(generator, place, pointer, value) : value);
}
