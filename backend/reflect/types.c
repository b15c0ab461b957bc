#include "backend/reflect/types.h"

#include "ir/type_text.h"

Qualifier memory_layout(const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if (variable->type->basic != BASIC_BLOCK || !is_uniform_or_buffer(qualifier))
        return (Qualifier){0};
    return (Qualifier){.packing = qualifier->packing ? qualifier->packing : PACKING_SHARED,
                       .order = qualifier->order};
}

Placement placement_of(const Options *options, const Qualifier *layout, const Member *member, int *end)
{
    if (!layout->packing)
        return (Placement){.offset = -1, .size = -1};
    const Type *type = member->type;
    Placement place = {{.packing = layout->packing,
                        .order = member->qualifier.order ? member->qualifier.order : layout->order},
                       place_member(options, layout, member, end)};
    bool is_row_major = place.layout.order == ORDER_ROW_MAJOR;
    place.size = type_footprint(type, layout->packing, is_row_major).size;
    if (is_array(type)) {
        place.array_stride = type_stride(type, layout->packing, is_row_major);
        int64_t added = (int64_t)(given_size(type->extent) - default_size(type->extent)) * place.array_stride;
        place.size = is_unsized_array(type) ? 0 : (int)MINIMUM(place.size + added, INT32_MAX);
    }
    if (has_matrix_shape(type)) {
        place.matrix_stride = type_stride(innermost_type(type), layout->packing, is_row_major);
        place.is_row_major = is_row_major;
    }
    return place;
}

/* A struct ends later if its last member grows. */
static int growth_of(const Options *options, const Type *type, const Qualifier *layout)
{
    if (is_array(type) || !has_members(type) || !(contents_of(type) & CONTAINS(CONTENT_SPECIALIZED_SIZE)))
        return 0;
    int usual = type_footprint(type, layout->packing, layout->order == ORDER_ROW_MAJOR).size;
    return MAXIMUM(block_span(options, type, layout).end - usual, 0);
}

Span block_span(const Options *options, const Type *block, const Qualifier *layout)
{
    Span span = {INT32_MAX, 0};
    int end = 0;
    FOR_EACH (const Member, member, block->structure->members) {
        Placement place = placement_of(options, layout, member, &end);
        int growth = options->given_constants.count ? growth_of(options, member->type, &place.layout) : 0;
        span.start = MINIMUM(span.start, place.offset);
        span.end = MAXIMUM(span.end, add_sizes(add_sizes(place.offset, place.size), growth));
    }
    span.start = MINIMUM(span.start, span.end);
    return span;
}

ImageFacts image_facts(const Type *type, const Qualifier *qualifier)
{
    static const char dimensions[][8] = {
        [DIMENSION_1D] = "1D",     [DIMENSION_2D] = "2D",          [DIMENSION_3D] = "3D",
        [DIMENSION_CUBE] = "Cube", [DIMENSION_RECTANGLE] = "Rect", [DIMENSION_BUFFER] = "Buffer"};
    Sampler sampler = type->sampler;
    if (type->basic != BASIC_SAMPLER || sampler.kind == SAMPLER_PURE)
        return (ImageFacts){0};
    return (ImageFacts){
        sampler.kind == SAMPLER_SUBPASS      ? "SubpassData"
        : sampler.kind == SAMPLER_ATTACHMENT ? "TileImageData"
                                             : dimensions[sampler.dimension],
        basic_name(sampler.component),
        qualifier->format ? format_spelling(qualifier->format) : NULL,
        sampler.flags & SAMPLER_ARRAYED,
        sampler.flags & SAMPLER_MULTISAMPLE,
        sampler.flags & SAMPLER_SHADOW,
    };
}
