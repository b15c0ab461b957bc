/* A program's resources as JSON. What does not apply to a resource is left out. */
#include "backend/reflect/resources.h"

#include "ir/member_offsets.h"
#include "ir/type_text.h"
#include "support/capacity.h"
#include "support/json.h"

typedef struct Writer {
    Json json;
    Arena *arena;
    const Options *options; /* of the stage */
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
    if (!is_array(type))
        return;
    bool is_specializable = false;
    json_begin_array(&writer->json, "array");
    for (; is_array(type); type = type->element) {
        json_integer(&writer->json, NULL, default_size(type->extent));
        is_specializable |= type->extent->specialization != NULL;
    }
    json_end_array(&writer->json);
    if (is_specializable)
        json_boolean(&writer->json, "specializable", true);
}

static void write_strides(Json *json, const Type *type, const Qualifier *layout)
{
    bool is_row_major = layout->order == ORDER_ROW_MAJOR;
    Footprint footprint = type_footprint(type, layout->packing, is_row_major);
    json_integer(json, "size", is_unsized_array(type) ? 0 : footprint.size);
    if (is_array(type))
        json_integer(json, "array_stride", footprint.stride);
    if (has_matrix_shape(type)) {
        json_integer(json, "matrix_stride",
                     type_footprint(innermost_type(type), layout->packing, is_row_major).stride);
        json_boolean(json, "row_major", is_row_major);
    }
}

/* `layout` has the packing and the matrix order of what is in memory; otherwise it is null. */
static void write_members(Writer *writer, const Type *type, const Qualifier *layout)
{
    Json *json = &writer->json;
    if (!has_members(type))
        return;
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
        Qualifier inner = {0};
        if (layout) {
            inner.packing = layout->packing;
            inner.order = member->qualifier.order ? member->qualifier.order : layout->order;
            json_integer(json, "offset", place_member(writer->options, layout, member, &end));
            write_strides(json, member->type, &inner);
        }
        write_members(writer, member->type, layout ? &inner : NULL);
        json_end_object(json);
    }
    json_end_array(json);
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
    write_members(writer, variable->type, is_block && is_uniform_or_buffer(qualifier) ? qualifier : NULL);
    json_end_object(json);
}

static void write_workgroup(Json *json, const Modes *modes)
{
    json_begin_array(json, "workgroup");
    for (int axis = 0; axis < 3; axis++) {
        json_begin_object(json, NULL);
        json_integer(json, "size", local_size(modes, axis));
        if (modes->local_size_id[axis].is_set)
            json_integer(json, "constant_id", modes->local_size_id[axis].value);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_stage(Writer *writer, const Unit *unit, Resources resources)
{
    Json *json = &writer->json;
    json_begin_object(json, NULL);
    writer->options = unit->options;
    json_string(json, "stage", stage_suffix(unit->language.stage));
    json_string(json, "entry_point", entry_point_name(unit));
    if (in_stages(&unit->language, IN_COMPUTE | IN_TASK | IN_MESH))
        write_workgroup(json, &unit->modes);
    json_begin_array(json, "resources");
    FOR_EACH (const Resource, resource, resources)
        if (resource->stage == unit->language.stage)
            write_resource(writer, resource);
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
    json_end_object(&writer.json);
}
