/* What may be written (l-values, section 5.8) and what may be read. */
#include "ir/block_layout.h"
#include "semantic/expressions/internal.h"

/* What a selection or a swizzle is part of; null for any other node. */
static const Node *whole_of(const Node *node)
{
    if (node->kind == NODE_BINARY && is_selector(node->op))
        return node->left;
    return node->kind == NODE_SWIZZLE ? node->operand : NULL;
}

/* The name by which the user knows the variable that holds a member; null if there is none. */
static const char *holder_name(const Node *node)
{
    const Node *base = base_of(node, true);
    if (base->kind != NODE_VARIABLE)
        return NULL;
    return base->variable->is_anonymous ? base->type->structure->name->text : base->variable->name->text;
}

static bool is_block_member(const Node *node)
{
    return node->op == OP_MEMBER && node->left->type->basic != BASIC_STRUCT;
}

/* For an access that its memory qualifier forbids: the member loses the qualifier, and so does the block. */
static void break_promise(Sema *sema, const Node *access, uint16_t memory)
{
    while (whole_of(access) && !is_block_member(access))
        access = whole_of(access);
    if (!is_block_member(access))
        return;
    void **slot = map_slot_number(sema->arena, &sema->broken_promises,
                                  (uintptr_t)selected_member(access) + (memory == MEMORY_READONLY));
    if (*slot)
        return;
    *slot = sema;
    const Node *base = base_of(access, true);
    bool is_in_variable = base->kind == NODE_VARIABLE && access->left->type->basic == BASIC_BLOCK;
    amend(sema, (Amendment){is_in_variable ? base->variable : NULL, access->left->type->structure,
                            (uint32_t)access->right->cells->u, .dropped_memory = memory});
}

/* Writing. */

static const char *objection_to_type(const Sema *sema, const Type *type)
{
    switch ((Basic)type->basic) {
    case BASIC_SAMPLER:
        return extension_is_on(sema->language, GL_ARB_bindless_texture) ? NULL : "can't modify a sampler";
    case BASIC_VOID: return "can't modify void";
    case BASIC_ATOMIC_UINT: return "can't modify an atomic_uint";
    case BASIC_ACCELERATION_STRUCTURE: return "can't modify accelerationStructureNV";
    case BASIC_RAY_QUERY: return "can't modify rayQueryEXT";
    case BASIC_HIT_OBJECT_NV: return "can't modify hitObjectNV";
    case BASIC_HIT_OBJECT_EXT: return "can't modify hitObjectEXT";
    default: return NULL;
    }
}

/* Why no part of this object may be written, or null. */
static const char *objection_to_object(const Sema *sema, const Node *node)
{
    const Qualifier *qualifier = node->qualifier;
    switch (qualifier->storage) {
    case STORAGE_CONST:
    case STORAGE_CONST_READ_ONLY: return "can't modify a const";
    case STORAGE_SUBROUTINE_UNIFORM:
    case STORAGE_UNIFORM: return "can't modify a uniform";
    case STORAGE_RESOURCE_HEAP:
    case STORAGE_SAMPLER_HEAP: return "can't modify a descriptor heap";
    case STORAGE_BUFFER:
        if (has_layout(qualifier, LAYOUT_SHADER_RECORD))
            return "can't modify a shaderrecordnv qualified buffer";
        return qualifier->memory & MEMORY_READONLY ? "can't modify a readonly buffer" : NULL;
    case STORAGE_HIT_ATTRIBUTE:
        return in_stages(sema->language, IN_INTERSECTION) ? NULL
                                                          : "cannot modify hitAttributeNV in this stage";
    default: return objection_to_type(sema, node->type);
    }
}

/* Why this variable of the pipeline may not be written, or null. */
static const char *objection_to_variable(const Sema *sema, Storage storage)
{
    bool tests_early = is_es(sema->language) && sema->unit->modes.early_fragment_tests;
    switch (storage) {
    case STORAGE_INPUT: return "can't modify shader input";
    case STORAGE_VERTEX_ID: return "can't modify gl_VertexID";
    case STORAGE_INSTANCE_ID: return "can't modify gl_InstanceID";
    case STORAGE_FRONT_FACING: return "can't modify gl_FrontFace";
    case STORAGE_FRAG_COORD: return "can't modify gl_FragCoord";
    case STORAGE_POINT_COORD: return "can't modify gl_PointCoord";
    case STORAGE_FRAG_DEPTH:
        return tests_early ? "can't modify gl_FragDepth if using early_fragment_tests" : NULL;
    case STORAGE_TASK_PAYLOAD:
        return in_stages(sema->language, IN_MESH)
                   ? "can't modify variable with storage qualifier taskPayloadSharedEXT in mesh shaders"
                   : NULL;
    default: return NULL;
    }
}

static void report_unwritable(Sema *sema, Location location, const char *token, const Node *node,
                              const char *objection)
{
    const char *name = node->kind == NODE_VARIABLE ? node->variable->name->text
                       : node->op == OP_MEMBER     ? holder_name(node)
                                                   : NULL;
    if (name)
        report(sema, location, ERROR_UNWRITABLE_VARIABLE, token, name, objection);
    else
        report(sema, location, ERROR_UNWRITABLE_VALUE, token, objection);
    explain_unwritable(sema, node, objection);
}

/* A tessellation control invocation writes only its own vertex (section 4.3.6). */
static void check_vertex_index(Sema *sema, Location location, const Node *element)
{
    const Qualifier *array = element->left->qualifier;
    if (element->left->kind != NODE_VARIABLE || array->storage != STORAGE_OUTPUT ||
        array->flags & QUALIFIER_PATCH)
        return;
    if (element->right->kind != NODE_VARIABLE || element->right->qualifier->builtin != BUILTIN_INVOCATION_ID)
        report(sema, location, ERROR_WRITE_TO_OTHER_VERTEX);
}

static bool repeats_component(const Node *swizzle)
{
    unsigned seen = 0;
    for (int i = 0; i < swizzle->component_count; i++) {
        if (seen >> swizzle->components[i] & 1)
            return true;
        seen |= 1U << swizzle->components[i];
    }
    return false;
}

static void note_written_variable(Sema *sema, Storage storage)
{
    if (storage == STORAGE_FRAG_DEPTH)
        sema->unit->modes.depth_replacing = true;
    else if (storage == STORAGE_FRAG_STENCIL)
        sema->unit->modes.stencil_replacing = true;
}

void check_overlooked_write(Sema *sema, Location location, const char *token, const Node *node)
{
    const Node *part = node;
    while (whole_of(part) && !is_block_member(part))
        part = whole_of(part);
    if (!(part->qualifier->memory & MEMORY_READONLY))
        return;
    report_quirk(sema, location, QUIRK_WRITE_TO_READONLY, token, "can't modify a readonly buffer");
    break_promise(sema, part, MEMORY_READONLY);
}

/* GL_EXT_structured_descriptor_heap: a buffer is not part of the heap that holds its descriptor. */
static bool is_in_described_buffer(const Node *node)
{
    return node->op == OP_MEMBER && node->left->type->basic == BASIC_STRUCT &&
           is_buffer_type(node->left->type);
}

bool check_writable(Sema *sema, Location location, const char *token, const Node *node)
{
    bool has_repeat = false;
    for (; node; node = whole_of(node)) {
        /* What holds a reference does not matter. */
        if (node->op == OP_MEMBER && node->left->type->basic == BASIC_REFERENCE) {
            check_overlooked_write(sema, location, token, node);
            break;
        }
        if (node->kind == NODE_SWIZZLE) {
            has_repeat |= repeats_component(node);
            continue;
        }
        if (in_stages(sema->language, IN_TESSELLATION_CONTROL) && whole_of(node) && node->op != OP_MEMBER)
            check_vertex_index(sema, location, node);
        const char *objection = objection_to_object(sema, node);
        if (!objection && node->kind == NODE_VARIABLE) {
            note_written_variable(sema, node->qualifier->storage);
            objection = objection_to_variable(sema, node->qualifier->storage);
        }
        if (objection) {
            report_unwritable(sema, location, token, node, objection);
            return true;
        }
        if (is_in_described_buffer(node))
            break;
        if (node->kind != NODE_VARIABLE && !whole_of(node)) {
            report(sema, location, ERROR_NOT_AN_LVALUE, token);
            explain_unwritable(sema, node, NULL);
            return true;
        }
    }
    if (has_repeat)
        report(sema, location, ERROR_REPEATED_COMPONENT, token);
    return has_repeat;
}

/* Reading. */

static const char *name_of_read(const Node *node)
{
    const char *name = node->kind == NODE_VARIABLE                            ? node->variable->name->text
                       : node->op == OP_MEMBER || node->op == OP_INDEX_DIRECT ? holder_name(node)
                                                                              : NULL;
    return name ? name : "";
}

/* GL_ARB_bindless_texture: to read an image's handle is not to read its texels. */
static bool is_handle(const Sema *sema, const Node *node)
{
    return node->type->basic == BASIC_SAMPLER && extension_is_on(sema->language, GL_ARB_bindless_texture);
}

/* A fault is an error where the reference looks for it, and a quirk where it does not. */
#define REPORT_READ(quirk, ...)                                             \
    (is_overlooked ? (void)report_quirk(sema, location, quirk, __VA_ARGS__) \
                   : report(sema, location, quirk##_MESSAGE, __VA_ARGS__))

static inline void check_read(Sema *sema, Location location, const char *token, const Node *node,
                              bool is_overlooked)
{
    for (; node; node = whole_of(node)) {
        const Qualifier *qualifier = node->qualifier;
        if (!(qualifier->memory | qualifier->builtin | qualifier->flags))
            continue;
        if (qualifier->memory & MEMORY_WRITEONLY && !is_handle(sema, node)) {
            REPORT_READ(QUIRK_READ_OF_WRITEONLY, token, name_of_read(node));
            break_promise(sema, node, MEMORY_WRITEONLY);
            return;
        }
        if (qualifier->flags & QUALIFIER_EXPLICIT_INTERPOLATION && node->kind == NODE_VARIABLE)
            REPORT_READ(QUIRK_READ_OF_EXPLICIT_INTERPOLANT, token, node->variable->name->text);
        if (qualifier->builtin == BUILTIN_WORK_GROUP_SIZE && !has_workgroup_size(&sema->unit->modes))
            REPORT_READ(QUIRK_EARLY_WORKGROUP_SIZE, token);
    }
}

void check_readable(Sema *sema, Location location, const char *token, const Node *node)
{
    check_read(sema, location, token, node, false);
}

void check_overlooked_read(Sema *sema, Location location, const char *token, const Node *node)
{
    check_read(sema, location, token, node, true);
}

/* Section 4.1.9: an array is a value only once it has a size. */
void check_sized_operands(Sema *sema, Location location, const char *token, const Node *left,
                          const Node *right)
{
    if (!is_unsized_array(left->type))
        return;
    if (is_last_member_of(left, STORAGE_BUFFER) || is_last_member_of(right, STORAGE_BUFFER)) {
        report_quirk(sema, location, QUIRK_RUN_TIME_OPERAND, token);
        return;
    }
    report_quirk(sema, location, QUIRK_UNSIZED_OPERAND, token);
    if (is_array(right->type))
        VECTOR_PUSH(sema->arena, sema->unit->unsized_pairs,
                    (UnsizedPair){location, left->type->extent, right->type->extent});
}
