/* The resources that the modules have, and their pipeline layout, as sheen.h gives them. */
#include "backend/reflect/pipeline_layout.h"
#include "backend/reflect/types.h"
#include "driver/library/pipeline.h"
#include "ir/type_text.h"

static Resources written_resources(const Pipeline *pipeline, const Program *program)
{
    Resources resources = list_resources(program);
    uint32_t kept = 0;
    FOR_EACH (Resource, resource, resources) {
        Survivors survivors = pipeline->survivors[resource->stage];
        if (survivors.new_ids) {
            uint32_t id = survivors.new_ids[survivors.variable_ids[resource->variable->index]];
            if (!id)
                continue;
            resource->is_used &= id < survivors.used_bound;
        }
        resources.items[kept++] = *resource;
    }
    resources.count = kept;
    return resources;
}

_Static_assert((int)SHEEN_ROLE_TENSOR == ROLE_TENSOR && (int)SHEEN_ROLE_UNIFORM + 1 == ROLE_NONE,
               "the public roles are the reflector's");

/* A struct's members under one packing and order. Each list is made once, since references form cycles. */
typedef struct MemberList {
    struct MemberList *next;
    Qualifier layout;
    const Type *holder;
    sheen_member *members;
} MemberList;

typedef struct Describer {
    Arena *arena;
    const Options *options;
    Map lists; /* by Structure */
    VECTOR(MemberList *) unfilled;
} Describer;

static sheen_member *members_of(Describer *describer, const Type *type, Qualifier layout)
{
    MemberList **first = (MemberList **)map_slot(describer->arena, &describer->lists, type->structure);
    for (MemberList *list = *first; list; list = list->next)
        if (list->layout.packing == layout.packing && list->layout.order == layout.order)
            return list->members;
    MemberList list = {*first, layout, type,
                       NEW_ARRAY(describer->arena, sheen_member, type->structure->members.count)};
    *first = COPY(describer->arena, MemberList, &list);
    VECTOR_PUSH(describer->arena, describer->unfilled, *first);
    return list.members;
}

static sheen_type describe_type(Describer *describer, const Type *type, const Qualifier *qualifier,
                                Qualifier layout)
{
    ImageFacts image = image_facts(type, qualifier);
    sheen_type described = {glsl_type_name(describer->arena, type),
                            .image_dimension = image.dimension,
                            .image_component = image.component,
                            .image_format = image.format,
                            .is_arrayed = image.is_arrayed,
                            .is_multisampled = image.is_multisampled,
                            .is_shadow = image.is_shadow};
    VECTOR(int) dimensions = {0};
    for (const Type *array = type; is_array(array); array = array->element)
        VECTOR_PUSH(describer->arena, dimensions, given_size(array->extent));
    described.dimensions = dimensions.items;
    described.dimension_count = dimensions.count;
    if (type->basic == BASIC_REFERENCE) {
        layout = type->structure->qualifier;
        described.reference_alignment = (int)reference_alignment(type);
        described.referent_size = block_span(describer->options, type, &layout).end;
    }
    if (has_members(type) || type->basic == BASIC_REFERENCE) {
        described.members = members_of(describer, type, layout);
        described.member_count = type->structure->members.count;
    }
    return described;
}

static void fill_members(Describer *describer, const MemberList *list)
{
    sheen_member *described = list->members;
    int end = 0;
    FOR_EACH (const Member, member, list->holder->structure->members) {
        Placement place = placement_of(describer->options, &list->layout, member, &end);
        *described++ =
            (sheen_member){member->name->text,
                           describe_type(describer, member->type, &member->qualifier, place.layout),
                           layout_or_none(&member->qualifier, LAYOUT_LOCATION),
                           place.offset,
                           place.size,
                           place.array_stride,
                           place.matrix_stride,
                           place.is_row_major};
    }
}

static void keep_variables(Pipeline *pipeline, Resources resources)
{
    Describer describer = {pipeline->arena};
    FOR_EACH (Resource, resource, resources) {
        const Qualifier *qualifier = resource->variable->qualifier;
        describer.options = pipeline->program->stages[resource->stage]->options;
        sheen_variable variable = {
            .name = resource->name,
            .stage = (sheen_stage)resource->stage,
            .role = (sheen_role)resource->role,
            .set = resource->set,
            .binding = resource->binding,
            .count = resource->count,
            .location = resource->location,
            .constant_id = resource->constant_id,
            .offset = resource->offset,
            .size = resource->size,
            .is_used = resource->is_used,
            .is_readonly = qualifier->memory & MEMORY_READONLY,
            .is_writeonly = qualifier->memory & MEMORY_WRITEONLY,
            .type = describe_type(&describer, resource->variable->type, qualifier,
                                  memory_layout(resource->variable)),
        };
        VECTOR_PUSH(pipeline->arena, pipeline->result->variables, variable);
        while (describer.unfilled.count)
            fill_members(&describer, VECTOR_POP(describer.unfilled));
    }
}

static void keep_layout(Pipeline *pipeline, PipelineLayout layout)
{
    FOR_EACH (const Binding, binding, layout.bindings)
        VECTOR_PUSH(pipeline->arena, pipeline->result->bindings,
                    (sheen_binding){binding->set, binding->binding, (sheen_role)binding->role,
                                    descriptor_type(binding->role), binding->count,
                                    vulkan_stage_flags(binding->stages), binding->has_conflict});
    FOR_EACH (const PushRange, range, layout.push_ranges)
        VECTOR_PUSH(pipeline->arena, pipeline->result->push_ranges,
                    (sheen_push_range){vulkan_stage_flags(range->stages), (uint32_t)range->offset,
                                       (uint32_t)range->size});
}

static void keep_json(Pipeline *pipeline, const Program *program, Resources resources)
{
    Buffer json = new_buffer(pipeline), text = new_buffer(pipeline);
    print_resources_json(&json, program, resources);
    Log log = {.arena = pipeline->arena};
    check_length(&json, &log);
    if (write_log(&(LogWriter){pipeline->result, pipeline->options, .text = &text}, &log, 0))
        fail_late(pipeline, &text, SHEEN_LINK_ERROR);
    keep_log(pipeline, &text);
    pipeline->result->texts[SHEEN_TEXT_REFLECTION_JSON] = result_text(&json);
}

void reflect_resources(Pipeline *pipeline)
{
    const Program *program = pipeline->program;
    bool wants_json = is_set(pipeline->options, SHEEN_REFLECT_JSON);
    bool wants_variables = is_set(pipeline->options, SHEEN_REFLECT_INTERFACE);
    if (!wants_json && !wants_variables)
        return;
    Resources resources = written_resources(pipeline, program);
    if (wants_json)
        keep_json(pipeline, program, resources);
    if (!wants_variables)
        return;
    keep_variables(pipeline, resources);
    keep_layout(pipeline, merge_layout(pipeline->arena, resources));
}
