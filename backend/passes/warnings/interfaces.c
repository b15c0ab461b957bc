#include "backend/passes/warnings/interfaces.h"

#include "backend/reflect/pipeline_layout.h"
#include "ir/type_text.h"
#include "support/messages/warnings.h"

/* Bindings. Several blocks on one are views of a buffer, and images of several types are chosen between. */

static bool is_same_view(const Variable *a, const Variable *b)
{
    return is_opaque(a->type) && types_equal(a->type, b->type) &&
           a->qualifier->format == b->qualifier->format && a->qualifier->memory == b->qualifier->memory &&
           a->qualifier->precision == b->qualifier->precision;
}

/* Why two resources on one binding cannot be aliases, or null. */
static const char *objection(const Language *language, const Variable *a, const Variable *b, bool share_unit)
{
    if (share_unit && is_same_view(a, b))
        return "an alias of the same type has no use";
    if (!is_vulkan(language))
        return role_of(a) == ROLE_COMBINED_IMAGE_SAMPLER && !types_equal(a->type, b->type)
                   ? "a texture unit can serve only one type of sampler"
                   : NULL;
    /* VK_EXT_mutable_descriptor_type lets the elements of an array differ. */
    bool may_be_mutable = is_array(a->type) && is_array(b->type);
    return can_share(role_of(a), role_of(b)) || may_be_mutable ? NULL
                                                               : "they need different types of descriptor";
}

/* OpenGL numbers each kind of resource apart, and has no sets. */
static uint64_t binding_key(const Language *language, const Variable *variable)
{
    int space = is_vulkan(language) ? layout_value(variable->qualifier, LAYOUT_SET) : (int)role_of(variable);
    return ((uint64_t)space + 1) << 32 | (uint32_t)layout_value(variable->qualifier, LAYOUT_BINDING);
}

typedef struct Holder {
    const Variable *variable;
    const Unit *unit;
} Holder;

static void claim_binding(Log *log, Map *holders, Holder claimant, bool only_between_units)
{
    const Language *language = &claimant.unit->language;
    void **slot = map_slot_number(log->arena, holders, binding_key(language, claimant.variable));
    const Holder *holder = *slot;
    if (!holder) {
        *slot = COPY(log->arena, Holder, &claimant);
        return;
    }
    bool share_unit = holder->unit == claimant.unit;
    const char *reason = objection(language, holder->variable, claimant.variable, share_unit);
    if (!reason || (share_unit && only_between_units))
        return;
    const char *other = interface_name(holder->variable)->text;
    log_report(log, claimant.variable->location, WARNING_BINDING_CONFLICT,
               interface_name(claimant.variable)->text,
               layout_value(claimant.variable->qualifier, LAYOUT_BINDING), other, reason);
    log_note(log, holder->variable->location, NOTE_OTHER_DECLARATION, other);
}

void warn_of_bindings(Log *log, Unit *const *units, size_t count)
{
    Map holders = {0};
    for (size_t i = 0; i < count && !units[i]->options->moves_bindings; i++)
        FOR_EACH (Variable *const, object, units[i]->linker_objects)
            if (has_layout((*object)->qualifier, LAYOUT_BINDING) && role_of(*object) <= LAST_DESCRIPTOR_ROLE)
                claim_binding(log, &holders, (Holder){*object, units[i]}, count > 1);
}

/* Inputs. What is matched by location may have other names, and be split up otherwise. */

static bool differ(const Type *output, const Type *input)
{
    output = innermost_type(output);
    input = innermost_type(input);
    if (!has_members(output) && !has_members(input))
        return output->basic != input->basic || output->rows != input->rows;
    if (!has_members(output) || !has_members(input))
        return false;
    const Members *outputs = &output->structure->members, *inputs = &input->structure->members;
    for (uint32_t i = 0; i < MINIMUM(outputs->count, inputs->count); i++) {
        const Member *a = &outputs->items[i], *b = &inputs->items[i];
        if (layout_value(&a->qualifier, LAYOUT_LOCATION) == layout_value(&b->qualifier, LAYOUT_LOCATION) &&
            differ(a->type, b->type))
            return true;
    }
    return false;
}

static const char *spell_interface(Arena *arena, const Variable *variable, Stage stage)
{
    bool is_arrayed = is_array(variable->type) && is_arrayed_io(variable->qualifier, stage);
    return spell_type(arena, is_arrayed ? variable->type->element : variable->type);
}

void warn_of_input(Log *log, const Variable *output, Stage from, const Variable *input, Stage to)
{
    if (layout_value(output->qualifier, LAYOUT_COMPONENT) !=
            layout_value(input->qualifier, LAYOUT_COMPONENT) ||
        !differ(output->type, input->type))
        return;
    log_report(log, input->location, WARNING_MISMATCHED_INPUT, interface_name(input)->text,
               spell_interface(log->arena, input, to), layout_value(input->qualifier, LAYOUT_LOCATION),
               stage_name(from), spell_interface(log->arena, output, from));
    log_note(log, output->location, NOTE_OTHER_DECLARATION, interface_name(output)->text);
}
