/* Errors about types, in the words of the language. */
#include "semantic/expressions/explanations.h"

#include "semantic/expressions/internal.h"
#include "support/messages/expression_notes.h"

/* The built-in that does what the operator cannot do to this type, or null. */
static const char *function_for(const char *token, const Type *type)
{
    static const struct {
        char token[3];
        char function[17];
    } for_vectors[] = {
        {"<", "lessThan"}, {">", "greaterThan"}, {"<=", "lessThanEqual"}, {">=", "greaterThanEqual"}};

    if (strcmp(token, "%") == 0)
        return basic_is_float(type->basic) && !is_array(type) && !is_matrix(type) ? "mod" : NULL;
    if (!is_vector(type))
        return NULL;
    if (type->basic == BASIC_BOOL)
        return strcmp(token, "!") == 0 ? "not" : NULL;
    for (size_t i = 0; i < COUNT_OF(for_vectors); i++)
        if (strcmp(token, for_vectors[i].token) == 0)
            return for_vectors[i].function;
    return NULL;
}

/* False if there is nothing to say of this operand. */
static bool advise_on_operand(Sema *sema, const char *token, const Type *type)
{
    Log *log = &sema->unit->log;
    const char *function = function_for(token, type);
    if (is_storage_only(sema, type->basic))
        log_note(log, NO_LOCATION, NOTE_STORAGE_ONLY, spell_type(sema->arena, type));
    else if (function)
        log_note(log, NO_LOCATION, NOTE_USE_FUNCTION, spell_type(sema->arena, type), function);
    else
        return false;
    return true;
}

/* Where only the component type is wrong. */
static void advise_conversion(Sema *sema, const Type *from, const Type *to)
{
    bool has_same_shape = from->rows == to->rows && from->columns == to->columns && from->form == to->form;
    bool are_numeric = basic_is_numeric(from->basic) && basic_is_numeric(to->basic);
    if (has_same_shape && are_numeric && !is_array(from) && !is_array(to) &&
        !converts_implicitly(sema->language, from->basic, to->basic))
        log_note(&sema->unit->log, NO_LOCATION, NOTE_CONVERT_EXPLICITLY, spell_type(sema->arena, to));
}

void explain_operand(Sema *sema, const char *token, const Type *type)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    log_reword(log, NOTE_NO_UNARY_OPERATOR, token, spell_type(sema->arena, type));
    advise_on_operand(sema, token, type);
}

void explain_operands(Sema *sema, const char *token, const Type *left, const Type *right)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    if (strcmp(token, ":") == 0)
        log_reword(log, NOTE_BRANCHES_DIFFER, spell_type(sema->arena, left), spell_type(sema->arena, right));
    else
        log_reword(log, NOTE_NO_BINARY_OPERATOR, token, spell_type(sema->arena, left),
                   spell_type(sema->arena, right));
    if (advise_on_operand(sema, token, left) || advise_on_operand(sema, token, right))
        return;
    if (basic_is_float(left->basic) && basic_is_integer(right->basic))
        advise_conversion(sema, right, type_with_basic(sema->arena, right, left->basic));
    else if (basic_is_integer(left->basic) && basic_is_float(right->basic))
        advise_conversion(sema, left, type_with_basic(sema->arena, left, right->basic));
}

void explain_assignment(Sema *sema, const Type *left, const Type *right)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    log_reword(log, NOTE_CANNOT_ASSIGN, spell_type(sema->arena, right), spell_type(sema->arena, left));
    advise_conversion(sema, right, left);
}

void explain_expected(Sema *sema, const char *expected, const Type *type)
{
    if (log_wants_notes(&sema->unit->log))
        log_reword(&sema->unit->log, NOTE_WRONG_TYPE, expected, spell_type(sema->arena, type));
}

/* `objection` is null for what is no variable at all. */
void explain_unwritable(Sema *sema, const Node *node, const char *objection)
{
    Log *log = &sema->unit->log;
    const Member *member = node->op == OP_MEMBER ? selected_member(node) : NULL;
    const Variable *variable =
        node->kind == NODE_VARIABLE && !node->variable->is_anonymous ? node->variable : NULL;
    if (!objection) {
        log_reword(log, NOTE_NOT_WRITABLE);
    } else if (member || variable) {
        const char *name = (member ? member->name : variable->name)->text;
        Location declared_at = member ? member->location : variable->location;
        log_reword(log, NOTE_CANNOT_WRITE, name, objection);
        if (declared_at)
            log_note(log, declared_at, NOTE_DECLARED_HERE, name);
    } else {
        log_reword(log, NOTE_CANNOT_WRITE_VALUE, objection);
    }
}

void explain_index(Sema *sema, const Type *type, int64_t index, int size)
{
    if (log_wants_notes(&sema->unit->log) && size > 0)
        log_reword(&sema->unit->log, NOTE_INDEX_RANGE, (long long)index, spell_type(sema->arena, type),
                   size - 1);
}

void explain_component(Sema *sema, const Type *type, char letter)
{
    if (log_wants_notes(&sema->unit->log))
        log_reword(&sema->unit->log, NOTE_NO_COMPONENT, spell_type(sema->arena, type), letter);
}

void explain_amount(Sema *sema, const Type *type, Nodes arguments, int64_t components)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    uint32_t parts = is_array(type)      ? (uint32_t)type->extent->size
                     : has_members(type) ? type->structure->members.count
                                         : arguments.count;
    if (parts != arguments.count)
        log_reword(log, NOTE_ARGUMENTS_GIVEN, spell_type(sema->arena, type), parts, arguments.count);
    else
        log_reword(log, NOTE_COMPONENTS_GIVEN, spell_type(sema->arena, type), component_count(type),
                   (long long)components);
}

void explain_argument(Sema *sema, const Type *type, uint32_t position, const Type *given, const Type *wanted)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    if (!wanted) {
        log_reword(log, NOTE_CANNOT_CONSTRUCT_FROM, spell_type(sema->arena, type),
                   spell_type(sema->arena, given));
        return;
    }
    log_reword(log, NOTE_ARGUMENT_TYPE, position + 1, spell_type(sema->arena, type),
               spell_type(sema->arena, given), spell_type(sema->arena, wanted));
    advise_conversion(sema, given, wanted);
}
