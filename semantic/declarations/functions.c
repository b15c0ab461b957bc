/* Declaring and defining functions (section 6.1). All declarations of a signature that can see
 * each other share the first one's Function. */
#include "semantic/declarations/functions.h"

#include "ir/type_text.h"
#include "semantic/builtins/functions.h"
#include "semantic/declarations/declarations.h"
#include "semantic/expressions/explanations.h"
#include "semantic/indexing.h"
#include "semantic/names.h"
#include "semantic/subroutines.h"
#include "semantic/types/lifting.h"
#include "support/capacity.h"
#include "support/messages/statements.h"

Function *sema_function_header(Sema *sema, Specifier *result, Location location, Name *name)
{
    Storage storage = result->qualifier.storage;
    if (storage != STORAGE_GLOBAL && storage != STORAGE_TEMPORARY)
        report(sema, location, ERROR_RESULT_QUALIFIED, storage_name(storage));
    const Type *type = specifier_type(sema, result);
    if (is_array(type))
        check_array_is_sized(sema, result->location, type);

    check_function_name(sema, location, name);
    if (UNLIKELY(sema->index))
        sema->index->function_name = claim_mention(sema->index, name);
    if (sema->subroutines)
        begin_subroutine_header(sema, result);

    const char *source_entry_point = sema->options->source_entry_point;
    if (sema->options->entry_point && name_is(name, source_entry_point ? source_entry_point : ""))
        name = intern(sema->context, sema->options->entry_point);
    return new_function(sema->context, location, name, type, result->qualifier);
}

Function *sema_add_parameter(Sema *sema, Function *function, Location location, Variable *parameter)
{
    if (parameter->type->basic != BASIC_VOID || parameter->type->form != FORM_PLAIN)
        VECTOR_PUSH(sema->arena, function->parameters, parameter);
    else if (location != NO_LOCATION)
        report(sema, location, ERROR_VOID_PARAMETER);
    if (has_relaxed_rules(sema) && parameter->type->basic == BASIC_STRUCT)
        lift_parameter(sema, function);
    return function;
}

void sema_variadic_parameter(Sema *sema, Location location)
{
    report(sema, location, ERROR_VARIADIC_PARAMETER);
}

void sema_default_argument(Sema *sema, Location location)
{
    report(sema, location, ERROR_DEFAULT_ARGUMENT);
}

Function *sema_function_signature(Sema *sema, Location location, Function *function)
{
    Buffer mangled = {sema->arena, sema->mangled.bytes, 0, sema->mangled.capacity};
    buffer_add_bytes(&mangled, function->name->text, function->name->length);
    buffer_add_character(&mangled, '(');
    size_t room = MOST_BYTES_OF_SIGNATURES - sema->signature_bytes;
    for (uint32_t i = 0; i < function->parameters.count && mangled.length <= room; i++)
        add_mangled_type(&mangled, type_as_written(sema, function->parameters.items[i]->type));
    if (mangled.length > room)
        report_capacity(&sema->unit->log, location, MOST_BYTES_OF_SIGNATURES);
    sema->signature_bytes += MINIMUM(mangled.length, room);
    function->mangled_name = intern_bytes(sema->context, mangled.bytes, mangled.length);
    function->signature = signature_named(sema->context, function->mangled_name);
    sema->mangled = mangled;
    function->location = location;
    return function;
}

/* A signature's declarations hang from its mangled name, as a name's do from the name. */
static Symbol *find_signature(const Function *function)
{
    return function->mangled_name->meaning.symbol;
}

static Function *find_builtin_signature(Sema *sema, const Function *function)
{
    if (!is_builtin_function_name(sema, function->name))
        return NULL;
    const Type **types = NEW_ARRAY(sema->arena, const Type *, function->parameters.count);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        types[i] = function->parameters.items[i]->type;
    Function *builtin = find_builtin_function(sema, function->name, types, function->parameters.count, NULL);
    return builtin && builtin_is_enabled(sema, builtin) ? builtin : NULL;
}

static void note_declaration(Sema *sema, const Name *name, Location location)
{
    log_note(&sema->unit->log, location, NOTE_FUNCTION_DECLARED, name->text);
}

static void check_agreement(Sema *sema, const Function *earlier, const Function *function)
{
    Location location = function->location;
    if (!types_equal(earlier->type, function->type))
        report(sema, location, ERROR_RESULT_TYPE_DIFFERS, function->name->text);
    if (!intrinsics_equal(earlier->instruction, function->instruction))
        report(sema, location, ERROR_INSTRUCTION_DIFFERS, function->name->text);
    for (uint32_t i = 0; i < MINIMUM(earlier->parameters.count, function->parameters.count); i++) {
        const Qualifier *before = earlier->parameters.items[i]->qualifier;
        const Qualifier *now = function->parameters.items[i]->qualifier;
        if (before->storage != now->storage)
            report(sema, location, ERROR_PARAMETER_STORAGE_DIFFERS, storage_name(now->storage), i + 1);
        if (before->precision != now->precision)
            report(sema, location, ERROR_PARAMETER_PRECISION_DIFFERS, precision_name(now->precision), i + 1);
    }
}

static void merge_control(Sema *sema, Function *earlier, const Function *function)
{
    const unsigned both = FUNCTION_INLINE | FUNCTION_DONT_INLINE;
    if (earlier->control != both && function->control != both &&
        (earlier->control | function->control) == both)
        report(sema, function->location, ERROR_INLINE_CONFLICT, function->name->text);
    earlier->control |= function->control;
}

static void check_literal_parameters(Sema *sema, const Function *function)
{
    for (uint32_t i = 0; i < function->parameters.count && !function->instruction; i++)
        if (function->parameters.items[i]->qualifier->flags & QUALIFIER_LITERAL)
            report(sema, function->location, ERROR_LITERAL_PARAMETER, function->name->text, i + 1);
}

static void redeclare(Sema *sema, Function *earlier, const Function *function)
{
    if (earlier->is_prototyped && function->is_prototyped)
        require_feature(sema, function->location, FEATURE_REPEATED_PROTOTYPE);
    uint32_t errors_before = sema->unit->log.error_count;
    check_agreement(sema, earlier, function);
    if (sema->unit->log.error_count > errors_before)
        note_declaration(sema, earlier->name, earlier->location);
    merge_control(sema, earlier, function);
    earlier->is_prototyped |= function->is_prototyped;
}

/* Returns the built-in that has this signature, or null. A spirv_instruction simply takes its place. */
static Function *redeclare_builtin(Sema *sema, const Function *function)
{
    Function *builtin = find_builtin_signature(sema, function);
    if (builtin)
        require_feature(sema, function->location, FEATURE_REDEFINED_BUILTIN);
    if (!builtin || function->instruction)
        return NULL;
    check_agreement(sema, builtin, function);
    return builtin;
}

/* Returns the Function that the signature now stands for: a built-in, or null, if the name is taken. */
static Function *declare(Sema *sema, Function *function)
{
    Location location = function->location;
    if (!at_global_scope(sema))
        require_feature(sema, location, FEATURE_LOCAL_PROTOTYPE);
    if (!at_global_scope(sema) && version_at_least(sema->language, NEVER, 120))
        report_quirk(sema, location, QUIRK_LOCAL_PROTOTYPE, function->name->text);
    const Symbol *symbol = find_signature(function);
    if (symbol)
        redeclare(sema, symbol->function, function);
    Function *earlier = symbol ? symbol->function : redeclare_builtin(sema, function);
    check_literal_parameters(sema, function);
    check_array_as_value(sema, location, function->type, FEATURE_ARRAY_RESULT);

    if (!may_declare_function(sema, function->name)) {
        report(sema, location, ERROR_FUNCTION_NAME_TAKEN, function->name->text);
        const Symbol *holder = find_symbol_in_scope(sema, function->name);
        if (holder)
            note_declaration(sema, function->name, holder->variable->location);
        return earlier;
    }
    if (symbol && symbol->depth == scope_depth(sema))
        return earlier;
    declare_function_symbol(sema, function);
    if (UNLIKELY(sema->early_uses.count))
        explain_early_uses(sema, function->name, location, function);
    return function;
}

void sema_function_prototype(Sema *sema, Function *function)
{
    bool is_type = sema->subroutines && declare_subroutine_type(sema, function);
    if (UNLIKELY(sema->index))
        index_function(sema, function, MENTION_DECLARES);
    if (is_type)
        return;
    function->is_prototyped = true;
    bool is_new = !find_signature(function);
    sema->bodiless_count += declare(sema, function) == function && is_new && !function->instruction;
}

static void check_entry_point(Sema *sema, const Function *function, const Type *result)
{
    sema->unit->entry_point_count += name_is(function->name, entry_point_name(sema->unit));
    if (function->parameters.count)
        report(sema, function->location, ERROR_ENTRY_POINT_PARAMETERS, function->name->text);
    if (result->basic != BASIC_VOID)
        report(sema, function->location, ERROR_ENTRY_POINT_RESULT, basic_type_text(sema->arena, result));
    /* A unit that imports functions may be the one with the entry point. */
    if (sema->options->compile_only && !sema->bodiless_count)
        report(sema, function->location, ERROR_ENTRY_POINT_EXPORTED);
}

static Node *declare_parameters(Sema *sema, const Function *function)
{
    Node *list = list_node(sema->arena, function->location, OP_PARAMETERS);
    FOR_EACH (Variable *, item, function->parameters) {
        Variable *parameter = *item;
        if (parameter->name->length && !declare_symbol(sema, SYMBOL_VARIABLE, parameter))
            report(sema, function->location, ERROR_PARAMETER_REDEFINED, parameter->name->text);
        else
            list_add(sema->arena, list, variable_node(sema->arena, function->location, parameter));
    }
    return list;
}

/* In ESSL 1.00 alone, a body is a scope inside that of the parameters. */
static bool body_has_own_scope(const Sema *sema)
{
    return is_es(sema->language) && sema->language->version == 100;
}

Node *sema_function_begin(Sema *sema, Function *function)
{
    uint32_t errors_before = sema->unit->log.error_count;
    Function *declared = declare(sema, function);
    Node *definition = new_node(sema->arena, NODE_FUNCTION, OP_NONE, function->location, function->type);
    set_qualifier(definition, function->qualifier);

    if (declared && !declared->is_defined && !declared->row) {
        if (sema->unit->log.error_count == errors_before) {
            declared->parameters = function->parameters;
            declared->qualifier = function->qualifier;
            declared->location = function->location;
        }
        sema->bodiless_count -= declared->is_prototyped && sema->bodiless_count;
        declared->is_defined = true;
        declared->definition = definition;
        sema->function = declared;
    } else {
        report(sema, function->location, declared ? ERROR_FUNCTION_REDEFINED : ERROR_FUNCTION_NOT_DECLARED,
               function->name->text);
        if (declared && !declared->row)
            note_declaration(sema, declared->name, declared->location);
        /* Imitates REDEFINED_BODY. */
        if (!sema->unit->log.explains)
            function->type = scalar_type(BASIC_VOID);
        sema->function = function;
    }
    definition->function = sema->function;
    if (UNLIKELY(sema->index))
        index_function(sema, function, MENTION_DEFINES);
    if (sema->subroutines)
        define_subroutine(sema, sema->function);

    sema->body_start = sema->token_count;
    sema->function_returns_value = false;
    sema->after_entry_point_return = false;
    sema->in_entry_point = names_entry_point(sema->unit, function->name);
    if (sema->in_entry_point)
        check_entry_point(sema, function, definition->type);
    sema_scope_enter(sema);
    definition->parameters = declare_parameters(sema, function);
    if (body_has_own_scope(sema))
        sema_scope_enter(sema);
    return definition;
}

Node *sema_function_end(Sema *sema, Node *definition, Node *body)
{
    if (sema->function->type->basic != BASIC_VOID && !sema->function_returns_value)
        report(sema, definition->location, ERROR_NO_VALUE_RETURNED, sema->function->name->text);
    if (body_has_own_scope(sema))
        sema_scope_leave(sema);
    sema_scope_leave(sema);
    sema->function->token_count = sema->token_count - sema->body_start;
    sema->function = NULL;
    definition->body = body;
    return definition;
}
