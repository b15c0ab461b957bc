/* What a function asks of a call and its arguments, once the overload is chosen (section 6.1.1). */
#include "ir/remedy.h"
#include "semantic/builtins/functions.h"
#include "semantic/expressions/internal.h"

/* Section 4.10: only `restrict` may be taken away. */
static void check_memory_qualifiers(Sema *sema, Location location, const Qualifier *argument,
                                    const Qualifier *parameter)
{
    static const struct {
        uint16_t memory;
        char name[20];
    } kept[] = {{MEMORY_VOLATILE, "volatile"},
                {MEMORY_COHERENT, "coherent"},
                {MEMORY_DEVICE_COHERENT, "devicecoherent"},
                {MEMORY_QUEUE_FAMILY_COHERENT, "queuefamilycoherent"},
                {MEMORY_WORKGROUP_COHERENT, "workgroupcoherent"},
                {MEMORY_SUBGROUP_COHERENT, "subgroupcoherent"},
                {MEMORY_READONLY, "readonly"},
                {MEMORY_WRITEONLY, "writeonly"},
                {MEMORY_NONTEMPORAL, "nontemporal"}};

    /* A wider scope of coherence will do for a narrower one. */
    uint16_t dropped = argument->memory & ~parameter->memory;
    if (parameter->memory & (MEMORY_COHERENT | MEMORY_DEVICE_COHERENT))
        dropped &= (uint16_t)~MEMORY_ANY_COHERENT;
    if (parameter->memory & MEMORY_QUEUE_FAMILY_COHERENT)
        dropped &= (uint16_t)~MEMORY_WORKGROUP_COHERENT;
    if (parameter->memory & (MEMORY_QUEUE_FAMILY_COHERENT | MEMORY_WORKGROUP_COHERENT))
        dropped &= (uint16_t)~MEMORY_SUBGROUP_COHERENT;
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (dropped & kept[i].memory)
            report(sema, location, ERROR_MEMORY_QUALIFIER_DROPPED, kept[i].name);
}

static bool formats_agree(const Qualifier *argument, const Qualifier *parameter)
{
    if (argument->format == parameter->format)
        return true;
    return parameter->memory & MEMORY_WRITEONLY && (!argument->format || !parameter->format);
}

/* Whether the argument's value is read, as opposed to an object being handed over. */
static bool is_passed_by_value(const Function *function, const Qualifier *parameter, const Type *type)
{
    bool is_memory = parameter->memory && (function->row || is_reference(type));
    return parameter->storage != STORAGE_OUT && !is_memory && !is_opaque(type) &&
           !(parameter->flags & QUALIFIER_BY_REFERENCE) && function->op != OP_INTERPOLATE_AT_VERTEX_AMD;
}

/* `location` is that of the argument list. */
static void check_argument(Sema *sema, Location location, const Function *function, const Variable *parameter,
                           const Node *argument)
{
    const Qualifier *qualifier = parameter->qualifier;
    if (is_output_parameter(qualifier) && check_writable(sema, location, "assign", argument))
        report(sema, location, ERROR_OUTPUT_ARGUMENT);
    if (is_passed_by_value(function, qualifier, argument->type))
        check_overlooked_read(sema, location, function->name->text, argument);
    if (qualifier->flags & QUALIFIER_LITERAL && !is_folded(argument))
        report(sema, location, ERROR_LITERAL_ARGUMENT);
    if (argument->qualifier->memory &&
        (contents_of(argument->type) & CONTAINS(CONTENT_OPAQUE) || is_reference(argument->type)))
        check_memory_qualifiers(sema, location, argument->qualifier, qualifier);
    if (function->row)
        check_storage_only_types(sema, location, argument->type, "built-in function");
    else if (!formats_agree(argument->qualifier, qualifier))
        report(sema, location, ERROR_IMAGE_FORMAT_MISMATCH);
}

static void check_extensions(Sema *sema, Location location, const Function *function)
{
    const char *name = function->name->text;
    const Extension *extensions = function->extensions;
    if (!function->has_overlooked_extensions) {
        require_extensions(sema->unit, location, extensions, name);
    } else if (!any_extension_is_on(sema->language, extensions) &&
               report_quirk(sema, location, QUIRK_EXTENSION_NOT_ENABLED, name, extension_name(*extensions))) {
        log_reword(&sema->unit->log, NOTE_EXTENSION_IS_OFF, name);
        suggest_extensions(sema->unit, name, extensions);
    }
}

void check_call(Sema *sema, Location location, Location list_location, const Function *function,
                Nodes arguments)
{
    if (function->prechecks)
        precheck_builtin_call(sema, location, function);
    if (function->extensions)
        check_extensions(sema, location, function);
    if (function->row)
        check_storage_only_types(sema, location, function->type, "built-in function");
    for (uint32_t i = 0; i < MINIMUM(arguments.count, function->parameters.count); i++)
        check_argument(sema, list_location, function, function->parameters.items[i], arguments.items[i]);
}
