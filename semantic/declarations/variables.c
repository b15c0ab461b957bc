/* Declaring variables (sections 4.1 to 4.3). */
#include "semantic/builtins/variables.h"
#include "semantic/declarations/internal.h"
#include "semantic/expressions/explanations.h"
#include "semantic/expressions/expressions.h"
#include "semantic/indexing.h"
#include "semantic/layout/layout.h"
#include "semantic/names.h"
#include "semantic/subroutines.h"
#include "semantic/types/lifting.h"

void declarations_begin(Sema *sema)
{
    sema->declarations = NEW(sema->arena, DeclarationState);
    begin_default_precisions(sema);
}

void check_declared_object(Sema *sema, Location location, const Variable *variable)
{
    check_layout_of_object(sema, location, variable);
    if (!has_builtin_prefix(variable->name))
        check_io_contents(sema, location, variable->qualifier, variable->type);
}

/* Whether `= {}` needs more than a SPIR-V variable's initializer, which runs once and cannot hold a pointer.
 */
static bool is_cleared_by_code(Sema *sema, const Variable *variable)
{
    return variable->qualifier->flags & QUALIFIER_NULL_INITIALIZED &&
           (sema->loop_depth || contents_of(variable->type) & CONTAINS(BASIC_REFERENCE)) &&
           obeys_spirv(sema, variable->location);
}

Node *declaration_node(Sema *sema, Location location, Variable *variable, Node *assignment)
{
    if (assignment) {
        assignment->declares = true;
        return assignment;
    }
    Node *node = list_node(sema->arena, location, OP_DECLARATION);
    node->declared = variable;
    node->is_hollow = !is_cleared_by_code(sema, variable);
    sema->has_hollow_statement = true;
    return node;
}

/* A declaration's one name, with all that is known of it before it is in a scope. */
typedef struct Draft {
    Location location;
    Name *name;
    const Type *type;
    Qualifier qualifier;
    Node *initializer;
} Draft;

static void check_initializer_is_allowed(Sema *sema, const Draft *draft)
{
    Basic basic = draft->type->basic;
    if (basic == BASIC_RAY_QUERY)
        report(sema, draft->location, ERROR_RAY_QUERY_INITIALIZER, draft->name->text);
    else if (basic == BASIC_HIT_OBJECT_NV || basic == BASIC_HIT_OBJECT_EXT)
        report(sema, draft->location, ERROR_HIT_OBJECT_INITIALIZER, draft->name->text);
}

static void check_uninitialized(Sema *sema, Draft *draft)
{
    Storage storage = draft->qualifier.storage;
    if (storage != STORAGE_CONST && storage != STORAGE_CONST_READ_ONLY)
        return;
    report(sema, draft->location, ERROR_CONST_WITHOUT_INITIALIZER, draft->name->text);
    draft->qualifier = demoted(&draft->qualifier);
}

static Symbol *declare_new(Sema *sema, const Draft *draft)
{
    Variable *variable =
        new_variable(sema->context, draft->location, draft->name, draft->type, draft->qualifier);
    Symbol *symbol = declare_symbol(sema, SYMBOL_VARIABLE, variable);
    bool is_unnameable = !symbol && is_array(draft->type) && !draft->initializer;
    if (is_unnameable &&
        report_quirk(sema, draft->location, QUIRK_ARRAY_NAMED_AS_FUNCTION, draft->name->text))
        note_earlier_declaration(sema, draft->name);
    if (!symbol && !is_unnameable) {
        report(sema, draft->location, ERROR_VARIABLE_REDEFINITION, draft->name->text);
        note_earlier_declaration(sema, draft->name);
    } else if (at_global_scope(sema)) {
        add_linker_object(sema, variable);
        if (UNLIKELY(sema->early_uses.count))
            explain_early_uses(sema, draft->name, draft->location, NULL);
    } else {
        VECTOR_PUSH(sema->arena, sema->unit->locals, variable);
    }
    return symbol;
}

/* `builtin` is the built-in that the name redeclares, or null. */
static Symbol *declare_array(Sema *sema, const Draft *draft, Symbol *builtin)
{
    Location location = draft->location;
    if (!draft->initializer)
        check_array_sizes(sema, location, &draft->qualifier, draft->type, false);
    else if (is_unsized_array(draft->initializer->type))
        report(sema, location, ERROR_UNSIZED_INITIALIZER);
    check_array_storage(sema, location, &draft->qualifier);
    check_io_array_shape(sema, location, &draft->qualifier, draft->type);

    Symbol *symbol = builtin ? builtin : find_symbol_in_scope(sema, draft->name);
    if (symbol) {
        if (!redeclare_array(sema, location, symbol, draft->type))
            symbol = NULL;
    } else if (!has_builtin_prefix(draft->name) || !find_symbol(sema, draft->name)) {
        symbol = declare_new(sema, draft);
        if (symbol)
            track_io_array(sema, location, symbol->variable);
    }
    if (draft->initializer)
        require_feature(sema, location, FEATURE_INITIALIZED_ARRAY);
    return symbol;
}

static Symbol *declare_single(Sema *sema, const Draft *draft, Symbol *builtin)
{
    if (!builtin) {
        check_io_is_arrayed(sema, draft->location, draft->name, draft->type, &draft->qualifier);
        return declare_new(sema, draft);
    }
    if (!types_equal(draft->type, symbol_type(builtin)))
        report(sema, draft->location, ERROR_REDECLARED_TYPE, draft->name->text);
    return builtin;
}

/* A variable of a parameterised type brings storage buffers, and a cooperative one the Vulkan memory model.
 */
static void imply_directives(Sema *sema, Form form)
{
    if (form == FORM_PLAIN)
        return;
    sema->unit->directives.use_storage_buffer = true;
    if (form == FORM_LONG_VECTOR || form == FORM_TENSOR)
        return;
    sema->unit->directives.use_vulkan_memory_model = true;
    VECTOR_PUSH(sema->arena, sema->unit->processes, "use-vulkan-memory-model");
}

/* False if nothing is to be declared. */
static bool check_draft(Sema *sema, Draft *draft)
{
    check_array_nesting(sema, draft->location, draft->type);
    if (draft->initializer)
        check_initializer_is_allowed(sema, draft);
    check_variable_type_parameters(sema, draft->location, draft->name, draft->type);
    imply_directives(sema, draft->type->form);
    if (check_not_void(sema, draft->location, draft->name, draft->type))
        return false;
    if (draft->initializer)
        check_readable(sema, draft->location, "initializer", draft->initializer);
    else
        check_uninitialized(sema, draft);

    check_storage_of_type(sema, draft->location, draft->name, &draft->qualifier, draft->type);
    return true;
}

/* Under the relaxed rules a loose uniform joins a default block. False for any other variable. */
static bool gather(Sema *sema, const Draft *draft)
{
    if (!gather_uniform(sema, draft->location, draft->name, draft->type, draft->qualifier,
                        draft->initializer != NULL))
        return false;
    if (is_array(draft->type) && !draft->initializer)
        check_array_sizes(sema, draft->location, &draft->qualifier, draft->type, false);
    return true;
}

/* The node that the declaration leaves in the tree, if any. */
static Node *declare_variable(Sema *sema, const Specifier *specifier, Location location,
                              Declarator declarator, Node *initializer)
{
    const Type *type = type_with_sizes(sema, specifier_type(sema, specifier), declarator.sizes);
    Draft draft = {location, declarator.name, type, specifier->qualifier, initializer};
    if (specifier->subroutine)
        check_subroutine_uniform(sema, location, specifier, type, &draft.qualifier);
    if (!check_draft(sema, &draft))
        return NULL;

    Symbol *symbol = NULL;
    if (specifier->stage_layout)
        check_fragment_layout_owner(sema, location, draft.name, specifier);
    if (has_builtin_prefix(draft.name))
        symbol = redeclare_builtin_variable(sema, location, draft.name, &draft.qualifier, specifier);
    if (!symbol)
        check_reserved_name(sema, location, draft.name);
    if (!symbol && has_relaxed_rules(sema) && gather(sema, &draft))
        return NULL;
    bool is_sound = bind_to_descriptor_heap(sema, location, draft.name, type, &draft.qualifier);
    complete_variable_layout(sema, type, &draft.qualifier);

    symbol = is_array(type) ? declare_array(sema, &draft, symbol) : declare_single(sema, &draft, symbol);
    if (!symbol)
        return NULL;
    if (symbol->kind != SYMBOL_VARIABLE) {
        if (initializer)
            report(sema, location, ERROR_INITIALIZED_MEMBER, draft.name->text);
        return NULL;
    }

    Variable *variable = symbol->variable;
    Node *assignment = initializer ? initialize_variable(sema, location, variable, initializer) : NULL;
    if (is_sound)
        check_declared_object(sema, location, variable);
    check_variable_quirks(sema, variable);
    if (type->basic == BASIC_ATOMIC_UINT)
        place_atomic_counter(sema, location, variable);
    return declaration_node(sema, location, variable, assignment);
}

Declaration *sema_declaration(Sema *sema, Specifier *specifier)
{
    Declaration *declaration = NEW(sema->scratch, Declaration);
    declaration->specifier = specifier;
    return declaration;
}

Declaration *sema_declare(Sema *sema, Declaration *declaration, Location location, Declarator declarator,
                          Location equal_location, Node *initializer)
{
    Node *node = declare_variable(sema, declaration->specifier, location, declarator, initializer);
    if (UNLIKELY(sema->index))
        index_symbol(sema, declarator.name, MENTION_DEFINES);
    if (node)
        declaration->initializers = add_statement(sema, declaration->initializers, location, node);
    if (declaration->has_declarator && declaration->initializers)
        declaration->initializers->location = initializer ? equal_location : location;
    declaration->has_declarator = true;
    return declaration;
}

Declaration *sema_declare_nothing(Sema *sema, Location location, Specifier *specifier)
{
    if (specifier->sizes)
        report(sema, location, ERROR_ARRAY_WITHOUT_NAME);
    declare_layout_of_bare_type(sema, location, specifier);
    Declaration *declaration = sema_declaration(sema, specifier);
    declaration->has_declarator = true;
    return declaration;
}

Node *sema_declare_condition(Sema *sema, Specifier *specifier, Location location, Name *name,
                             Node *initializer)
{
    check_boolean(sema, location, specifier_type(sema, specifier));
    Node *node = declare_variable(sema, specifier, location, (Declarator){.name = name}, initializer);
    if (UNLIKELY(sema->index))
        index_symbol(sema, name, MENTION_DEFINES);
    return node;
}
