/* The locations, captured bytes and counter offsets that a unit has used, and their overlaps. */
#include "semantic/layout/internal.h"

enum { COUNTER_BYTES = 4 };

static Span span_of(int first, int length)
{
    return (Span){first, add_sizes(first, length) - 1};
}

static void note_earlier_claim(Sema *sema, Collision collision)
{
    if (collision.conflict && log_wants_notes(&sema->unit->log))
        log_note(&sema->unit->log, collision.earlier, NOTE_EARLIER_CLAIM);
}

/* Locations. */

static int claimed_location_count(const Sema *sema, const Type *type, const Qualifier *qualifier)
{
    if (is_uniform_or_buffer(qualifier))
        return is_sized_array(type) ? MAXIMUM(element_count(type), 1) : 1;
    bool per_vertex = is_array(type) && is_arrayed_io(qualifier, (int)sema->language->stage);
    return location_count(per_vertex ? type->element : type, qualifier, sema->language);
}

static int components_taken(const Type *type, const Qualifier *qualifier)
{
    if (has_matrix_shape(type))
        return has_layout(qualifier, LAYOUT_COMPONENT) ? 0 : COMPONENTS_OF_A_LOCATION;
    return type->rows * (basic_bits(type->basic) == 64 ? 2 : 1);
}

static Claim location_claim(const Sema *sema, const Type *type, const Qualifier *qualifier)
{
    const uint32_t interpolation =
        QUALIFIER_CENTROID | QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_SAMPLE | QUALIFIER_PATCH;
    bool is_attachment = type->basic == BASIC_SAMPLER && type->sampler.kind == SAMPLER_ATTACHMENT;
    return (Claim){
        .span = span_of(layout_value_or(qualifier, LAYOUT_LOCATION, LOCATION_END),
                        claimed_location_count(sema, type, qualifier)),
        .components = span_of(layout_value(qualifier, LAYOUT_COMPONENT), components_taken(type, qualifier)),
        .index = layout_value(qualifier, LAYOUT_INDEX),
        .basic = is_attachment ? type->sampler.component : type->basic,
        .interpolation = qualifier->flags & interpolation,
    };
}

/* A dvec3, or another vector of three 64-bit numbers, takes all of one location, and half of the next. */
static Collision stake_dvec3(Sema *sema, Claims *claims, Claim claim)
{
    int first = claim.span.first;
    claim.span = span_of(first, 1);
    claim.components = span_of(0, COMPONENTS_OF_A_LOCATION);
    Collision collision = stake(sema, claims, claim);
    claim.span = span_of(first + 1, 1);
    claim.components = span_of(0, 2);
    return collision.conflict ? collision : stake(sema, claims, claim);
}

/* GL_EXT_shader_tile_image: a tile image reads the output at its location, so they have one type. */
static Collision find_attachment_mismatch(const Sema *sema, Interface interface, const Claim *claim)
{
    if (interface == INTERFACE_OUTPUT || interface == INTERFACE_TILE_IMAGE) {
        Interface other = interface == INTERFACE_OUTPUT ? INTERFACE_TILE_IMAGE : INTERFACE_OUTPUT;
        FOR_EACH (const Claim, earlier, sema->locations[other].list)
            if (spans_overlap(earlier->span, claim->span) && earlier->basic != claim->basic)
                return (Collision){CONFLICT_ALIAS, MAXIMUM(earlier->span.first, claim->span.first),
                                   earlier->location};
    }
    return (Collision){NO_CONFLICT};
}

static Collision stake_locations(Sema *sema, Location location, Interface interface, const Type *type,
                                 const Qualifier *qualifier)
{
    Claims *claims = &sema->locations[interface];
    if (interface >= INTERFACE_RAY_PAYLOAD)
        return stake(sema, claims,
                     (Claim){.location = location,
                             .span = span_of(layout_value_or(qualifier, LAYOUT_LOCATION, LOCATION_END), 1)});
    Claim claim = location_claim(sema, type, qualifier);
    claim.location = location;
    bool takes_two = claim.span.last == claim.span.first + 1;
    if (takes_two && basic_bits(type->basic) == 64 && has_vector_shape(type) && type->rows == 3 &&
        interface <= INTERFACE_OUTPUT)
        return stake_dvec3(sema, claims, claim);
    Collision collision = find_attachment_mismatch(sema, interface, &claim);
    return collision.conflict ? collision : stake(sema, claims, claim);
}

void claim_locations(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    const Language *language = sema->language;
    Interface interface = interface_of(qualifier->storage);
    /* OpenGL lets vertex attributes share a location. */
    bool is_attribute = interface == INTERFACE_INPUT && language->stage == STAGE_VERTEX;
    if (interface == INTERFACE_COUNT || (is_attribute && !is_es(language) && !is_vulkan(language)))
        return;
    Collision collision = stake_locations(sema, location, interface, type, qualifier);
    if (collision.conflict == CONFLICT_OVERLAP)
        report(sema, location, ERROR_LOCATIONS_OVERLAP, collision.at);
    else if (collision.conflict == CONFLICT_ALIAS)
        report(sema, location, ERROR_LOCATION_ALIASES_DIFFER, collision.at);
    note_earlier_claim(sema, collision);
}

/* Transform feedback (section 4.4.2.1). */

static void report_overlooked_capture(Sema *sema, Location location, int buffer, Collision collision)
{
    if (collision.conflict && report_quirk(sema, location, QUIRK_CAPTURES_OVERLAP, collision.at, buffer))
        note_earlier_claim(sema, collision);
}

void claim_later_feedback(Sema *sema, const Member *member, int buffer)
{
    Claim claim = {.location = member->location,
                   .span = span_of(layout_value(&member->qualifier, LAYOUT_XFB_OFFSET),
                                   feedback_footprint(member->type).size)};
    Collision collision = find_collision(&sema->layouts->feedback[buffer], &claim);
    if (!collision.conflict)
        collision = stake(sema, &sema->layouts->later_feedback[buffer], claim);
    report_overlooked_capture(sema, member->location, buffer, collision);
}

void claim_feedback(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    int number = layout_value(qualifier, LAYOUT_XFB_BUFFER);
    int offset = layout_value(qualifier, LAYOUT_XFB_OFFSET);
    Footprint footprint = feedback_footprint(type);
    FeedbackBuffer *buffer = &sema->unit->modes.feedback_buffers[number];
    buffer->implicit_stride = MAXIMUM(buffer->implicit_stride, add_sizes(offset, footprint.size));
    buffer->alignment = MAXIMUM(buffer->alignment, footprint.alignment);
    Claim claim = {.location = location, .span = span_of(offset, footprint.size)};
    Collision collision = stake(sema, &sema->layouts->feedback[number], claim);
    if (collision.conflict)
        report(sema, location, ERROR_XFB_OFFSETS_OVERLAP, collision.at, number);
    note_earlier_claim(sema, collision);
    report_overlooked_capture(sema, location, number,
                              find_collision(&sema->layouts->later_feedback[number], &claim));
}

/* Atomic counters (section 4.4.6). */

typedef struct CounterBuffer {
    int next_offset;
    Claims claims;
} CounterBuffer;

static CounterBuffer *counter_buffer(Sema *sema, int binding)
{
    void **slot = map_slot_number(sema->arena, &sema->layouts->counter_buffers, (uint64_t)binding + 1);
    if (!*slot)
        *slot = NEW(sema->arena, CounterBuffer);
    return *slot;
}

void set_next_counter_offset(Sema *sema, int binding, int offset)
{
    counter_buffer(sema, binding)->next_offset = offset;
}

static int counter_bytes(Sema *sema, Location location, const Type *type)
{
    int count = element_count(type);
    if (count == 0)
        report(sema, location, ERROR_COUNTER_ARRAY_UNSIZED);
    return (int)MINIMUM((int64_t)COUNTER_BYTES * MAXIMUM(count, 1), INT32_MAX);
}

void place_atomic_counter(Sema *sema, Location location, Variable *variable)
{
    Qualifier qualifier = *variable->qualifier;
    int binding = layout_value(&qualifier, LAYOUT_BINDING);
    if (variable->type->basic != BASIC_ATOMIC_UINT || !has_layout(&qualifier, LAYOUT_BINDING) ||
        binding >= limit(sema, LIMIT_MAX_ATOMIC_COUNTER_BINDINGS))
        return;
    CounterBuffer *buffer = counter_buffer(sema, binding);
    int offset = layout_value_or(&qualifier, LAYOUT_OFFSET, buffer->next_offset);
    if (offset % COUNTER_BYTES != 0)
        report(sema, location, ERROR_COUNTER_MISALIGNED, offset);
    layout_set(sema->arena, &qualifier, LAYOUT_OFFSET, offset);
    variable->qualifier = qualifier_snapshot(sema->arena, qualifier);

    int bytes = counter_bytes(sema, location, variable->type);
    Collision collision =
        stake(sema, &buffer->claims, (Claim){.location = location, .span = span_of(offset, bytes)});
    if (collision.conflict)
        report(sema, location, ERROR_COUNTERS_OVERLAP, collision.at);
    note_earlier_claim(sema, collision);
    buffer->next_offset = add_sizes(offset, bytes);
}
