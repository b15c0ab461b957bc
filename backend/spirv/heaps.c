/* GL_EXT_descriptor_heap and GL_EXT_structured_descriptor_heap. A declaration in a heap is no variable of
 * its own, but a view of one of two built-in variables, reached through untyped pointers. */
#include "backend/spirv/heaps.h"

/* How one declaration sees its heap. */
typedef struct HeapView {
    Id type;
    Id start; /* the heap advanced by a constant heap_offset, once that is emitted */
} HeapView;

typedef struct Heaps {
    Id variables[2];            /* resources, samplers */
    Id bytes;                   /* the array type by which a heap_offset is applied */
    Map views;                  /* by Variable.index + 1 */
    Map coherent_structures[2]; /* the types of buffer_types whose instance is coherent, or volatile */
} Heaps;

struct HeapAccess {
    const Variable *variable;
    HeapView *view;
    Id offset; /* in bytes, or NO_ID */
    Id buffer; /* the block behind the descriptor that the first indices reach, or NO_ID */
    uint32_t storage_class;
    uint16_t memory;           /* the buffer's qualifiers */
    uint32_t descriptor_depth; /* how many indices those are */
};

bool is_in_heap(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_RESOURCE_HEAP || qualifier->storage == STORAGE_SAMPLER_HEAP ||
           has_layout(qualifier, LAYOUT_DESCRIPTOR_HEAP);
}

static Id untyped_pointer(Builder *builder)
{
    return spirv_untyped_pointer_type(builder, SpvStorageClassUniformConstant);
}

Id declare_heap(Generator *generator, const Variable *variable)
{
    Builder *builder = generator->builder;
    if (!generator->heaps)
        generator->heaps = NEW(generator->arena, Heaps);
    const Type *type = variable->type;
    bool holds_samplers = variable->qualifier->storage == STORAGE_SAMPLER_HEAP ||
                          (type->basic == BASIC_SAMPLER && type->sampler.kind == SAMPLER_PURE);
    Id *heap = &generator->heaps->variables[holds_samplers];
    if (*heap)
        return *heap;
    spirv_require(builder, SpvCapabilityUntypedPointersKHR, "SPV_KHR_untyped_pointers");
    *heap = spirv_declare(builder, SpvOpUntypedVariableKHR, untyped_pointer(builder),
                          WORDS(SpvStorageClassUniformConstant));
    spirv_name(builder, *heap, holds_samplers ? "sampler_heap" : "resource_heap");
    decorate_builtin(generator, (Decorated){*heap, -1},
                     holds_samplers ? BUILTIN_SAMPLER_HEAP : BUILTIN_RESOURCE_HEAP);
    if (builder->version >= SPIRV_1_4)
        VECTOR_PUSH(generator->arena, generator->heap_interface, *heap);
    return *heap;
}

static HeapView *view_of(Generator *generator, const Variable *variable)
{
    void **slot = map_slot_number(generator->arena, &generator->heaps->views, (uint64_t)variable->index + 1);
    if (*slot)
        return *slot;
    HeapView *view = NEW(generator->arena, HeapView);
    *slot = view;
    view->type = lower_heap_view(generator, variable);
    return view;
}

static Id lower_heap_offset(Generator *generator, const Qualifier *qualifier)
{
    if (qualifier->layout && qualifier->layout->heap_offset)
        return lower_value(generator, qualifier->layout->heap_offset);
    int offset = layout_value(qualifier, LAYOUT_HEAP_OFFSET);
    return offset ? spirv_uint_constant(generator->builder, (uint32_t)offset) : NO_ID;
}

void begin_heap_place(Generator *generator, const Variable *variable, Place *place)
{
    begin_place(place, lower_variable(generator, variable), false);
    HeapAccess *access = NEW(generator->arena, HeapAccess);
    access->variable = variable;
    access->view = view_of(generator, variable);
    access->offset = lower_heap_offset(generator, variable->qualifier);
    place->heap = access;
    if (spirv_opcode(generator->builder, access->view->type) == SpvOpTypeStruct &&
        variable->type->basic != BASIC_BLOCK)
        index_place(generator, place, spirv_int_constant(generator->builder, 0));
}

/* An instance of a buffer_type may add memory qualifiers, which only the members of a type can carry. */
static Id lower_buffer(Generator *generator, const Node *block, Qualifier qualifier)
{
    Type buffer = {.basic = BASIC_BLOCK, .rows = 1, .structure = block->type->structure};
    Map *outer_scope = generator->structure_scope;
    uint16_t added = block->qualifier->memory & ~qualifier.memory & (MEMORY_COHERENT | MEMORY_VOLATILE);
    if (added && !uses_memory_model(generator)) {
        qualifier.memory |= added;
        generator->structure_scope = &generator->heaps->coherent_structures[(added & MEMORY_VOLATILE) != 0];
    }
    Id type = lower_qualified_type(generator, &buffer, &qualifier);
    generator->structure_scope = outer_scope;
    return type;
}

void enter_heap_buffer(Generator *generator, Place *place, const Node *block)
{
    Builder *builder = generator->builder;
    Id reached = spirv_indexed_type(builder, place->heap->view->type, list_words(&place->indices));
    if (place->heap->buffer || spirv_opcode(builder, reached) != SpvOpTypeBufferEXT)
        return;
    HeapAccess *access = COPY(generator->arena, HeapAccess, place->heap);
    const Qualifier *qualifier = buffer_qualifier(block->type, access->variable->qualifier);
    access->storage_class = spirv_operand(builder, reached, 0);
    access->memory = block->qualifier->memory;
    access->buffer = lower_buffer(generator, block, *qualifier);
    access->descriptor_depth = place->indices.count;
    require_small_storage(generator, block->type, qualifier, access->storage_class);
    place->heap = access;
}

static Words indices_in_buffer(const Place *place)
{
    Words indices = list_words(&place->indices);
    return (Words){indices.items + place->heap->descriptor_depth,
                   indices.count - place->heap->descriptor_depth};
}

Id heap_part_type(const Builder *builder, const Place *place)
{
    if (place->heap->buffer)
        return spirv_indexed_type(builder, place->heap->buffer, indices_in_buffer(place));
    return spirv_indexed_type(builder, place->heap->view->type, list_words(&place->indices));
}

static Id heap_start(Generator *generator, const Place *place)
{
    Builder *builder = generator->builder;
    HeapView *view = place->heap->view;
    if (!place->heap->offset)
        return place->base;
    if (view->start && spirv_is_available(builder, view->start))
        return view->start;
    Id start = spirv_new_id(builder);
    Heaps *heaps = generator->heaps;
    if (!heaps->bytes) {
        spirv_capability(builder, SpvCapabilityInt8);
        heaps->bytes = spirv_array_type(builder, spirv_integer_type(builder, 8, false), NO_ID, 1);
    }
    spirv_emit(builder, SpvOpUntypedAccessChainKHR, untyped_pointer(builder), start,
               WORDS(heaps->bytes, place->base, place->heap->offset));
    if (spirv_is_constant(builder, place->heap->offset))
        view->start = start;
    return start;
}

Id emit_heap_chain(Generator *generator, const Place *place)
{
    Builder *builder = generator->builder;
    const HeapAccess *access = place->heap;
    Words indices = list_words(&place->indices);
    if (access->buffer)
        indices.count = access->descriptor_depth;
    WordList operands = {2, {access->view->type, heap_start(generator, place)}};
    spirv_push_words(builder, &operands, indices);
    Id pointer =
        spirv_op(builder, SpvOpUntypedAccessChainKHR, untyped_pointer(builder), list_words(&operands));
    if (!access->buffer)
        return pointer;
    Id type = spirv_pointer_type(builder, access->storage_class, access->buffer);
    pointer = spirv_op(builder, SpvOpBufferPointerEXT, type, WORDS(pointer));
    Qualifier qualifier = {.memory = access->memory & (MEMORY_READONLY | MEMORY_WRITEONLY)};
    if (access->storage_class == SpvStorageClassStorageBuffer)
        decorate_memory(generator, (Decorated){pointer, -1}, &qualifier);
    indices = indices_in_buffer(place);
    return indices.count ? spirv_access_chain(builder, pointer, indices) : pointer;
}
