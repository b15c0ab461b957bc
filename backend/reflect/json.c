/* A program's resources as JSON. What does not apply to a resource is left out. */
#include "support/json.h"
#include "backend/reflect/pipeline_layout.h"
#include "backend/reflect/types.h"
#include "ir/type_text.h"
#include "support/capacity.h"

typedef struct Writer {
    Json json;
    Arena *arena;
    const Options *options;          /* of the stage */
    VECTOR(const Type *) references; /* that the stage's resources lead to */
    Map referents;                   /* those, by Structure */
} Writer;

static void write_if_known(Json *json, const char *key, int number)
{
    if (number >= 0)
        json_integer(json, key, number);
}

static void write_layout(Json *json, const char *key, const Qualifier *qualifier, LayoutId id)
{
    if (has_layout(qualifier, id))
        json_integer(json, key, layout_value(qualifier, id));
}

/* An array's sizes come outermost first, with 0 for one that is known only at run time. */
static void write_type(Writer *writer, const Type *type)
{
    json_string(&writer->json, "type", glsl_type_name(writer->arena, type));
    if (type->basic == BASIC_REFERENCE) {
        json_boolean(&writer->json, "reference", true);
        void **known = map_slot(writer->arena, &writer->referents, type->structure);
        if (!*known)
            VECTOR_PUSH(writer->arena, writer->references, type);
        *known = writer;
    }
    if (!is_array(type))
        return;
    bool is_specializable = false;
    json_begin_array(&writer->json, "array");
    for (; is_array(type); type = type->element) {
        json_integer(&writer->json, NULL, given_size(type->extent));
        is_specializable |= type->extent->specialization != NULL;
    }
    json_end_array(&writer->json);
    if (is_specializable)
        json_boolean(&writer->json, "specializable", true);
}

static void write_placement(Json *json, const Type *type, Placement place)
{
    json_integer(json, "offset", place.offset);
    json_integer(json, "size", place.size);
    if (is_array(type))
        json_integer(json, "array_stride", place.array_stride);
    if (has_matrix_shape(type)) {
        json_integer(json, "matrix_stride", place.matrix_stride);
        json_boolean(json, "row_major", place.is_row_major);
    }
}

static void write_members(Writer *writer, const Type *type, Qualifier layout)
{
    Json *json = &writer->json;
    json_begin_array(json, "members");
    int end = 0;
    FOR_EACH (const Member, member, type->structure->members) {
        if (is_overlong(json->out))
            break;
        json_begin_object(json, NULL);
        json_string(json, "name", member->name->text);
        write_type(writer, member->type);
        write_layout(json, "location", &member->qualifier, LAYOUT_LOCATION);
        write_layout(json, "component", &member->qualifier, LAYOUT_COMPONENT);
        Placement place = placement_of(writer->options, &layout, member, &end);
        if (layout.packing)
            write_placement(json, member->type, place);
        if (has_members(member->type))
            write_members(writer, member->type, place.layout);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_image(Json *json, ImageFacts image)
{
    if (!image.dimension)
        return;
    json_begin_object(json, "image");
    json_string(json, "dimension", image.dimension);
    json_string(json, "component", image.component);
    if (image.format)
        json_string(json, "format", image.format);
    json_boolean(json, "arrayed", image.is_arrayed);
    json_boolean(json, "multisampled", image.is_multisampled);
    json_boolean(json, "shadow", image.is_shadow);
    json_end_object(json);
}

static void write_resource(Writer *writer, const Resource *resource)
{
    Json *json = &writer->json;
    const Variable *variable = resource->variable;
    const Qualifier *qualifier = variable->qualifier;
    bool is_block = variable->type->basic == BASIC_BLOCK;
    json_begin_object(json, NULL);
    json_string(json, "name", resource->name);
    if (is_block && !variable->is_anonymous)
        json_string(json, "instance", variable->name->text);
    json_string(json, "kind", role_name(resource->role));
    write_type(writer, variable->type);
    write_image(json, image_facts(variable->type, qualifier));
    write_if_known(json, "set", resource->set);
    write_if_known(json, "binding", resource->binding);
    write_if_known(json, "count", resource->count);
    write_if_known(json, "location", resource->location);
    write_layout(json, "component", qualifier, LAYOUT_COMPONENT);
    write_layout(json, "index", qualifier, LAYOUT_INDEX);
    write_layout(json, "input_attachment_index", qualifier, LAYOUT_INPUT_ATTACHMENT_INDEX);
    write_if_known(json, "constant_id", resource->constant_id);
    if (resource->role == ROLE_SPECIALIZATION_CONSTANT && variable->value) {
        json_begin_value(json, "default");
        add_json_cell(json->out, variable->type->basic, *variable->value);
    }
    if (resource->role == ROLE_PUSH_CONSTANTS)
        json_integer(json, "offset", resource->offset);
    write_if_known(json, "size", resource->size);
    if (qualifier->memory & MEMORY_READONLY)
        json_boolean(json, "readonly", true);
    if (qualifier->memory & MEMORY_WRITEONLY)
        json_boolean(json, "writeonly", true);
    json_boolean(json, "used", resource->is_used);
    if (has_members(variable->type))
        write_members(writer, variable->type, memory_layout(variable));
    json_end_object(json);
}

static void write_workgroup(Json *json, const Unit *unit)
{
    const Modes *modes = &unit->modes;
    json_begin_array(json, "workgroup");
    for (int axis = 0; axis < 3; axis++) {
        json_begin_object(json, NULL);
        json_integer(json, "size", given_local_size(unit, axis));
        if (modes->local_size_id[axis].is_set)
            json_integer(json, "constant_id", modes->local_size_id[axis].value);
        json_end_object(json);
    }
    json_end_array(json);
}

/* The list grows as it is written. */
static void write_references(Writer *writer)
{
    Json *json = &writer->json;
    json_begin_array(json, "references");
    for (uint32_t i = 0; i < writer->references.count; i++) {
        const Type *type = writer->references.items[i];
        const Qualifier *layout = &type->structure->qualifier;
        json_begin_object(json, NULL);
        json_string(json, "name", type->structure->name->text);
        json_integer(json, "alignment", reference_alignment(type));
        json_integer(json, "size", block_span(writer->options, type, layout).end);
        write_members(writer, type, *layout);
        json_end_object(json);
    }
    json_end_array(json);
    writer->references.count = 0;
    writer->referents = (Map){0};
}

static void write_entry_points(Json *json, const Options *options)
{
    json_begin_array(json, "entry_points");
    FOR_EACH (const char *const, name, options->entry_points)
        json_string(json, NULL, *name);
    json_end_array(json);
}

static void write_stage(Writer *writer, const Unit *unit, Resources resources)
{
    Json *json = &writer->json;
    json_begin_object(json, NULL);
    writer->options = unit->options;
    json_string(json, "stage", stage_suffix(unit->language.stage));
    json_string(json, "entry_point", entry_point_name(unit));
    if (unit->options->entry_points.count)
        write_entry_points(json, unit->options);
    if (in_stages(&unit->language, IN_COMPUTE | IN_TASK | IN_MESH))
        write_workgroup(json, unit);
    json_begin_array(json, "resources");
    FOR_EACH (const Resource, resource, resources)
        if (resource->stage == unit->language.stage)
            write_resource(writer, resource);
    json_end_array(json);
    if (writer->references.count)
        write_references(writer);
    json_end_object(json);
}

static void write_stages(Json *json, unsigned stages)
{
    json_begin_array(json, "stages");
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (stages >> stage & 1)
            json_string(json, NULL, stage_suffix(stage));
    json_end_array(json);
    json_integer(json, "stage_flags", vulkan_stage_flags(stages));
}

static void write_pipeline_layout(Json *json, PipelineLayout layout)
{
    json_begin_object(json, "layout");
    json_begin_array(json, "bindings");
    FOR_EACH (const Binding, binding, layout.bindings) {
        json_begin_object(json, NULL);
        json_integer(json, "set", binding->set);
        json_integer(json, "binding", binding->binding);
        json_string(json, "kind", role_name(binding->role));
        json_integer(json, "descriptor_type", descriptor_type(binding->role));
        json_integer(json, "count", binding->count);
        write_stages(json, binding->stages);
        if (binding->has_conflict)
            json_boolean(json, "conflict", true);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "push_constants");
    FOR_EACH (const PushRange, range, layout.push_ranges) {
        json_begin_object(json, NULL);
        json_integer(json, "offset", range->offset);
        json_integer(json, "size", range->size);
        write_stages(json, range->stages);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void print_resources_json(Buffer *out, const Program *program, Resources resources)
{
    Writer writer = {{out}, &program->context->arena};
    json_begin_object(&writer.json, NULL);
    json_begin_array(&writer.json, "stages");
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (program->stages[stage])
            write_stage(&writer, program->stages[stage], resources);
    json_end_array(&writer.json);
    if (writer.options && writer.options->target.vulkan)
        write_pipeline_layout(&writer.json, merge_layout(writer.arena, resources));
    json_end_object(&writer.json);
}
