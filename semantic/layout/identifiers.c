/* Turns one `name` or `name = value` of a layout(...) into a qualifier (section 4.4). */
#include "ir/type_text.h"
#include "semantic/expressions/expressions.h"
#include "semantic/indexing.h"
#include "semantic/layout/internal.h"
#include "semantic/types/types.h"

enum {

    IN_MESH_PIPELINE = IN_TASK | IN_MESH,
    IN_WORKGROUPS = IN_COMPUTE | IN_MESH_PIPELINE,
    MOST_FEATURES = 3
};

typedef enum Effect { EFFECT_OBJECT, EFFECT_PACKING, EFFECT_ORDER, EFFECT_STAGE } Effect;

typedef struct Identifier {
    char spelling[40];
    bool is_assigned;
    uint16_t stages;
    uint8_t effect;
    uint8_t id; /* a LayoutId, Packing, MatrixOrder or ModeId */
    uint8_t value;
    uint16_t features[MOST_FEATURES];
} Identifier;

static const Identifier identifiers[] = {
#define OBJECT(id) EFFECT_OBJECT, LAYOUT_##id, 1
#define PACKING(which) EFFECT_PACKING, PACKING_##which, 0
#define ORDER(which) EFFECT_ORDER, ORDER_##which, 0
#define STAGE(id) EFFECT_STAGE, MODE_##id, 1
#define STAGE_IS(id, value) EFFECT_STAGE, MODE_##id, value
#define WORD(spelling, stages, effect, ...) {spelling, false, stages, effect, {__VA_ARGS__}},
#define ASSIGNED(spelling, stages, effect, ...) {spelling, true, stages, effect, {__VA_ARGS__}},
#include "semantic/layout/identifiers.def"
#undef WORD
#undef ASSIGNED
};

static void require_features(Sema *sema, Location location, const Identifier *identifier, const char *name)
{
    for (int i = 0; i < MOST_FEATURES; i++)
        require_named_feature(sema, location, identifier->features[i], name);
}

static char small_letter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static bool fits(const char *spelling, const char *name)
{
    for (; small_letter(*spelling) == *name && *name; name++)
        spelling++;
    return *spelling == *name || *spelling == '*';
}

static const Identifier *find_identifier(const Sema *sema, const char *name, bool is_assigned)
{
    for (const Identifier *row = identifiers; row < identifiers + COUNT_OF(identifiers); row++)
        if (row->is_assigned == is_assigned && in_stages(sema->language, row->stages) &&
            fits(row->spelling, name))
            return row;
    return NULL;
}

/* The stages that have an identifier, as "vertex, geometry"; empty if none has. */
static const char *stages_having(Sema *sema, const char *name)
{
    unsigned stages = 0;
    for (const Identifier *row = identifiers; row < identifiers + COUNT_OF(identifiers); row++)
        if (!strchr(row->spelling, '*') && fits(row->spelling, name))
            stages |= row->stages;
    Buffer list = {.arena = sema->arena};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (stages >> stage & 1)
            buffer_format(&list, "%s%s", list.length ? ", " : "", stage_name(stage));
    return buffer_text(&list);
}

/* Imitates TWO_LAYOUT_MESSAGES. */
static void report_unknown(Sema *sema, Location location, const char *name, bool is_assigned)
{
    Log *log = &sema->unit->log;
    if (is_assigned)
        report(sema, location, ERROR_UNKNOWN_ASSIGNED_LAYOUT, name);
    else
        report(sema, location, ERROR_UNKNOWN_LAYOUT, name);
    if (!log_wants_notes(log))
        return;
    const char *stages = stages_having(sema, name);
    if (is_assigned && (format_named(name) || (stages[0] && find_identifier(sema, name, false))))
        log_reword(log, NOTE_LAYOUT_TAKES_NO_VALUE, name);
    else if (!stages[0])
        log_reword(log, NOTE_NO_SUCH_LAYOUT, name);
    else if (!is_assigned && find_identifier(sema, name, true))
        log_reword(log, NOTE_LAYOUT_NEEDS_VALUE, name, name);
    else if (find_identifier(sema, name, true))
        log_reword(log, NOTE_LAYOUT_NEEDS_SPIRV, name);
    else
        log_reword(log, NOTE_LAYOUT_OF_OTHER_STAGES, name, stages);
}

static void take_effect(Sema *sema, Specifier *specifier, const Identifier *identifier, int value)
{
    switch ((Effect)identifier->effect) {
    case EFFECT_OBJECT: layout_set(sema->arena, &specifier->qualifier, identifier->id, value); break;
    case EFFECT_PACKING: specifier->qualifier.packing = identifier->id; break;
    case EFFECT_ORDER: specifier->qualifier.order = identifier->id; break;
    case EFFECT_STAGE: set_mode(sema, specifier, identifier->id, value); break;
    }
}

static bool is_mode(const Identifier *identifier, ModeId id)
{
    return identifier->effect == EFFECT_STAGE && identifier->id == id;
}

static bool is_object_layout(const Identifier *identifier, LayoutId id)
{
    return identifier && identifier->effect == EFFECT_OBJECT && identifier->id == id;
}

static void read_format(Sema *sema, Specifier *specifier, const char *name)
{
    Format format = format_named(name);
    if (format == FORMAT_NONE) {
        report_unknown(sema, specifier->location, name, false);
        return;
    }
    if (!format_is_in_essl(format))
        require_named_feature(sema, specifier->location, FEATURE_LAYOUT_DESKTOP_FORMAT, name);
    require_named_feature(sema, specifier->location, FEATURE_LAYOUT_FORMAT, name);
    specifier->qualifier.format = (uint8_t)format;
}

static void read_blend_equation(Sema *sema, Specifier *specifier, const char *name)
{
    for (int equation = 0; equation < BLEND_EQUATION_COUNT; equation++) {
        if (strcmp(name, blend_equation_name(equation)) == 0) {
            require_named_feature(sema, specifier->location, FEATURE_LAYOUT_BLEND_EQUATION, name);
            sema->unit->modes.blend_equations |= 1U << equation;
            set_mode(sema, specifier, MODE_BLEND_EQUATION, true);
            return;
        }
    }
    report(sema, specifier->location, ERROR_UNKNOWN_BLEND_EQUATION);
}

static void read_word(Sema *sema, Specifier *specifier, const char *name)
{
    const Identifier *identifier = find_identifier(sema, name, false);
    if (!identifier) {
        read_format(sema, specifier, name);
        return;
    }
    if (is_mode(identifier, MODE_BLEND_EQUATION)) {
        read_blend_equation(sema, specifier, name);
        return;
    }
    /* GL_EXT_vulkan_glsl_relaxed ignores the packings that SPIR-V lacks. */
    if (identifier->features[0] == FEATURE_LAYOUT_NO_SPIRV && sema->language->target.vulkan_relaxed)
        return;
    require_features(sema, specifier->location, identifier, name);
    take_effect(sema, specifier, identifier, identifier->value);

    if (identifier->features[0] == FEATURE_LAYOUT_DERIVATIVES_NV && sema->language->stage != STAGE_COMPUTE)
        report(sema, specifier->location, ERROR_LAYOUT_ONLY_IN_COMPUTE, name);
    if (is_mode(identifier, MODE_POST_DEPTH_COVERAGE) &&
        extension_is_on(sema->language, GL_ARB_post_depth_coverage))
        set_mode(sema, specifier, MODE_EARLY_TESTS, true);
    if (is_object_layout(identifier, LAYOUT_BINDLESS_IMAGE))
        sema->layouts->has_bindless_images = true;
    if (is_mode(identifier, MODE_DERIVATIVE_QUADS) || is_mode(identifier, MODE_DERIVATIVE_LINEAR))
        sema->layouts->names_derivative_group = true;
    if (is_object_layout(identifier, LAYOUT_PASSTHROUGH))
        sema->unit->modes.geometry_passthrough = true;
    if (is_object_layout(identifier, LAYOUT_BUFFER_REFERENCE))
        sema->unit->modes.buffer_references = sema->unit->directives.use_storage_buffer = true;
}

static Assignment evaluate(Sema *sema, Location location, const char *name, const Node *node)
{

    check_integer(sema, node, "layout-id value");
    if (node->kind != NODE_CONSTANT)
        return (Assignment){location, name, 0, false};
    if (!node->is_literal)
        require_named_feature(sema, location, FEATURE_LAYOUT_EXPRESSION, name);
    return (Assignment){location, name, (int32_t)(uint32_t)node->cells->u, true};
}

/* A `*` row only has the checks of its family; and only SPIR-V has specialization constants. */
static bool exists(const Sema *sema, const Identifier *identifier)
{
    bool is_size_id = is_mode(identifier, MODE_LOCAL_SIZE_X_ID) ||
                      is_mode(identifier, MODE_LOCAL_SIZE_Y_ID) || is_mode(identifier, MODE_LOCAL_SIZE_Z_ID);
    return !strchr(identifier->spelling, '*') && (!is_size_id || is_spirv(sema->language));
}

static void read_assignment(Sema *sema, Specifier *specifier, const char *name, Node *node)
{
    Location location = specifier->location;
    const Identifier *identifier = find_identifier(sema, name, true);
    bool may_vary = is_object_layout(identifier, LAYOUT_HEAP_OFFSET);
    node = fold_where_required(sema, node);
    if (!may_vary)
        check_constant(sema, node, "");
    Assignment assignment = evaluate(sema, location, name, node);
    if (assignment.value < 0) {
        report(sema, location, ERROR_NEGATIVE_LAYOUT_VALUE);
        return;
    }
    /* Section 4.4.4. It may be a subroutine's, so what an output's must be is checked with the output. */
    if (sema->subroutines && strcmp(name, "index") == 0) {
        layout_set(sema->arena, &specifier->qualifier, LAYOUT_INDEX, assignment.value);
        return;
    }
    if (!identifier) {
        report_unknown(sema, location, name, true);
        return;
    }
    if (!is_object_layout(identifier, LAYOUT_BINDING) || !defers_binding_feature(sema))
        require_features(sema, location, identifier, name);
    if (identifier->effect == EFFECT_STAGE ? !check_mode_value(sema, identifier->id, &assignment)
                                           : !check_layout_value(sema, identifier->id, &assignment))
        return;
    if (!exists(sema, identifier)) {
        report_unknown(sema, location, name, true);
        return;
    }
    take_effect(sema, specifier, identifier, assignment.value);

    if (may_vary && !assignment.is_known)
        layout_edit(sema->arena, &specifier->qualifier)->heap_offset = node;
    if (is_object_layout(identifier, LAYOUT_OFFSET))
        layout_set(sema->arena, &specifier->qualifier, LAYOUT_EXPLICIT_OFFSET, true);
    if (is_object_layout(identifier, LAYOUT_CONSTANT_ID))
        specifier->qualifier.flags |= QUALIFIER_SPECIALIZATION;
}

/* Imitates LAYOUT_IN_ANY_CASE. */
static const char *lower_case(Sema *sema, const Name *name)
{
    char *text = arena_copy_text(sema->arena, name->text, name->length);
    for (char *letter = text; *letter; letter++)
        *letter = small_letter(*letter);
    return text;
}

Specifier *sema_layout_id(Sema *sema, Location location, Name *name, Node *value)
{
    Specifier *specifier = new_specifier(sema, location);
    if (UNLIKELY(sema->index))
        claim_mention(sema->index, name);
    if (value)
        read_assignment(sema, specifier, lower_case(sema, name), value);
    else
        read_word(sema, specifier, lower_case(sema, name));
    return specifier;
}

/* Completion. */

static void offer_layout(Sema *sema, const char *spelling, bool is_assigned)
{
    offer_word(sema->index, sema->context, ENTITY_LAYOUT, spelling)->text =
        arena_format(sema->arena, "layout(%s%s)", spelling, is_assigned ? " = ..." : "");
}

static bool is_legal(Sema *sema, const Identifier *identifier)
{
    bool has_features = true;
    for (int i = 0; i < MOST_FEATURES; i++)
        has_features &= has_feature(sema->unit, identifier->features[i]);
    return has_features && in_stages(sema->language, identifier->stages) &&
           (!is_object_layout(identifier, LAYOUT_SET) || is_vulkan(sema->language));
}

void offer_layouts(Sema *sema)
{
    for (const Identifier *row = identifiers; row < identifiers + COUNT_OF(identifiers); row++) {
        if (is_legal(sema, row) && exists(sema, row))
            offer_layout(sema, row->spelling, row->is_assigned);
        for (int i = 0; is_mode(row, MODE_BLEND_EQUATION) && is_legal(sema, row) && i < BLEND_EQUATION_COUNT;
             i++)
            offer_layout(sema, blend_equation_name(i), false);
    }
    for (Format format = FORMAT_NONE + 1; format < FORMAT_SIZE1X8; format++)
        if (has_feature(sema->unit, FEATURE_LAYOUT_FORMAT) &&
            (format_is_in_essl(format) || has_feature(sema->unit, FEATURE_LAYOUT_DESKTOP_FORMAT)))
            offer_layout(sema, format_spelling(format), false);
}
