/* Checks of the functions of GL_KHR_cooperative_matrix and its relatives. */
#include "semantic/expressions/builtins/checks.h"

#include "support/messages/cooperative_calls.h"

/* The NV types have their component's width before the parameters that the others have. */
static const Extent *matrix_number(const Type *type, uint32_t which)
{
    return type_number(type, which + (type->form == FORM_COOPERATIVE_MATRIX_NV));
}

/* Whether two parameters differ whatever the specialization. */
static bool surely_differ(const Extent *a, const Extent *b)
{
    return !a->specialization && !b->specialization && a->size != b->size;
}

static bool may_be_accumulator(const Type *type)
{
    const Extent *use = matrix_number(type, MATRIX_USE);
    return use->size == MATRIX_USE_ACCUMULATOR || use->specialization;
}

static bool is_component_of(const Type *type, const Type *matrix)
{
    return type == scalar_type(matrix->basic);
}

void check_matrix_buffer(BuiltinCall *call)
{
    if (!is_in_shared_memory(call->arguments[1]))
        refuse(call, ERROR_MATRIX_BUFFER_STORAGE, call->name);
    check_buffer_access(call);
}

void check_matrix_layout(BuiltinCall *call)
{
    require_constant_operand(call, last_argument(call),
                             call->function->parameters.items[call->count - 1]->name->text);
}

/* Products. */

static const char *operand_name(const BuiltinCall *call, uint32_t position)
{
    const Node *operand = call->arguments[position];
    return operand->kind == NODE_VARIABLE ? operand->variable->name->text : call->name;
}

static const char *size_text(const BuiltinCall *call, const Extent *size)
{
    return size->specialization ? "spec_const" : arena_format(call->sema->arena, "%d", size->size);
}

static void check_uses(BuiltinCall *call)
{
    for (int use = MATRIX_USE_A; use <= MATRIX_USE_ACCUMULATOR; use++) {
        int found = matrix_number(argument_type(call, (uint32_t)use), MATRIX_USE)->size;
        if (found != use) {
            refuse(call, ERROR_MATRIX_USE, operand_name(call, (uint32_t)use), "ABC"[use], found, use);
            return;
        }
    }
}

void check_matrix_product(BuiltinCall *call)
{
    const Extent *rows[3];
    const Extent *columns[3];
    for (uint32_t i = 0; i < 3; i++) {
        rows[i] = matrix_number(argument_type(call, i), MATRIX_ROWS);
        columns[i] = matrix_number(argument_type(call, i), MATRIX_COLUMNS);
    }
    if (!extents_equal(columns[0], rows[1]))
        refuse(call, ERROR_MATRIX_SIZES, operand_name(call, 0), "multiply", size_text(call, rows[0]),
               size_text(call, columns[0]), size_text(call, rows[1]), size_text(call, columns[1]));
    else if (!extents_equal(rows[0], rows[2]) || !extents_equal(columns[1], columns[2]))
        refuse(call, ERROR_MATRIX_SIZES, operand_name(call, 2), "add", size_text(call, rows[0]),
               size_text(call, columns[1]), size_text(call, rows[2]), size_text(call, columns[2]));
    else if (call->function->op == OP_COOP_MAT_MUL_ADD)
        check_uses(call);
}

void check_matrix_transposition(BuiltinCall *call)
{
    const Type *result = argument_type(call, 0);
    const Type *source = argument_type(call, 1);
    if (surely_differ(matrix_number(result, MATRIX_SCOPE), matrix_number(source, MATRIX_SCOPE)))
        refuse(call, ERROR_TRANSPOSE_SCOPES, call->name);
    if (surely_differ(matrix_number(result, MATRIX_ROWS), matrix_number(source, MATRIX_COLUMNS)) ||
        surely_differ(matrix_number(result, MATRIX_COLUMNS), matrix_number(source, MATRIX_ROWS)))
        refuse(call, ERROR_TRANSPOSE_SIZES, call->name);
    if (!may_be_accumulator(source))
        refuse(call, ERROR_TRANSPOSE_SOURCE_USE, call->name);
    const Extent *use = matrix_number(result, MATRIX_USE);
    bool may_be_a = extension_is_on(call->sema->language, GL_EXT_cooperative_matrix_maintenance1);
    if (use->specialization)
        return;
    if (!may_be_a && use->size != MATRIX_USE_B)
        refuse(call, ERROR_TRANSPOSE_RESULT_USE, call->name, "be B");
    else if (use->size == MATRIX_USE_ACCUMULATOR)
        refuse(call, ERROR_TRANSPOSE_RESULT_USE, call->name, "not be Accumulator");
}

/* Functions that are passed as arguments. */

/* Null if the argument is not a function. */
static const Function *function_argument(const BuiltinCall *call, uint32_t position)
{
    const Node *argument = call->arguments[position];
    return argument->type->basic == BASIC_FUNCTION ? argument->function : NULL;
}

static const Type *parameter_type(const Function *function, uint32_t position)
{
    return function->parameters.items[position]->type;
}

static void check_callback_qualifiers(BuiltinCall *call, const Function *callback)
{
    for (uint32_t i = 0; i < callback->parameters.count; i++)
        if (callback->parameters.items[i]->qualifier->storage != STORAGE_CONST_READ_ONLY)
            refuse(call, ERROR_CALLBACK_QUALIFIER, callback->mangled_name->text);
}

/* Reductions. */

enum { REDUCE_ROW = 1, REDUCE_COLUMN = 2, REDUCE_2X2 = 4 };

static bool is_surely_not_half(const Extent *half, const Extent *whole)
{
    return !half->specialization && !whole->specialization && (int64_t)half->size * 2 != whole->size;
}

static void check_reduced_size(BuiltinCall *call, int64_t mask)
{
    const Extent *result_rows = matrix_number(argument_type(call, 0), MATRIX_ROWS);
    const Extent *result_columns = matrix_number(argument_type(call, 0), MATRIX_COLUMNS);
    const Extent *rows = matrix_number(argument_type(call, 1), MATRIX_ROWS);
    const Extent *columns = matrix_number(argument_type(call, 1), MATRIX_COLUMNS);
    if (mask < REDUCE_ROW || mask > REDUCE_2X2)
        refuse(call, ERROR_REDUCE_MASK, call->name);
    else if (mask == REDUCE_ROW && surely_differ(result_rows, rows))
        refuse(call, ERROR_REDUCE_ROWS, call->name);
    else if (mask == REDUCE_COLUMN && surely_differ(result_columns, columns))
        refuse(call, ERROR_REDUCE_COLUMNS, call->name);
    else if (mask == REDUCE_2X2 &&
             (is_surely_not_half(result_rows, rows) || is_surely_not_half(result_columns, columns)))
        refuse(call, ERROR_REDUCE_HALVES, call->name);
}

static void check_combiner(BuiltinCall *call, const Function *combiner, const Type *matrix)
{
    const char *name = combiner->mangled_name->text;
    check_callback_qualifiers(call, combiner);
    if (combiner->parameters.count != 2)
        refuse(call, ERROR_CALLBACK_PARAMETER_COUNT, name, "two");
    for (uint32_t i = 0; i < combiner->parameters.count; i++)
        if (!is_component_of(parameter_type(combiner, i), matrix))
            refuse(call, ERROR_CALLBACK_PARAMETER_TYPE, name);
    if (!is_component_of(combiner->type, matrix))
        refuse(call, ERROR_CALLBACK_RESULT, name);
}

void check_matrix_reduction(BuiltinCall *call)
{
    const Type *result = argument_type(call, 0);
    const Type *input = argument_type(call, 1);
    const Node *mask = call->arguments[2];
    if (result->basic != input->basic)
        refuse(call, ERROR_REDUCE_COMPONENTS, call->name);
    if (surely_differ(matrix_number(result, MATRIX_SCOPE), matrix_number(input, MATRIX_SCOPE)))
        refuse(call, ERROR_REDUCE_SCOPES, call->name);
    if (!may_be_accumulator(result) || !may_be_accumulator(input))
        refuse(call, ERROR_REDUCE_USE, call->name);
    if (mask->kind == NODE_CONSTANT)
        check_reduced_size(call, mask->cells->i);
    else
        refuse(call, ERROR_REDUCE_MASK_NOT_CONSTANT, call->name);
    const Function *combiner = function_argument(call, 3);
    if (combiner)
        check_combiner(call, combiner, input);
}

/* Operations on each element: f(row, column, element, further arguments). */

enum { FIRST_FURTHER_ARGUMENT = 3 };

static void check_further_argument(BuiltinCall *call, const Function *operation, uint32_t position)
{
    const char *name = operation->mangled_name->text;
    const Type *argument = argument_type(call, position);
    const Type *parameter = parameter_type(operation, position);
    if (!is_cooperative_matrix(argument)) {
        if (!types_equal(argument, parameter))
            refuse(call, ERROR_CALLBACK_OTHER_TYPE, name);
        return;
    }
    if (!types_equal(argument, argument_type(call, 1)))
        refuse(call, ERROR_CALLBACK_OTHER_MATRIX, name);
    if (!is_component_of(parameter, argument_type(call, 1)))
        refuse(call, ERROR_CALLBACK_OTHER_ELEMENT, name);
}

static void check_operation(BuiltinCall *call, const Function *operation, const Type *matrix)
{
    const char *name = operation->mangled_name->text;
    const Type *position = scalar_type(BASIC_UINT);
    check_callback_qualifiers(call, operation);
    if (operation->parameters.count < FIRST_FURTHER_ARGUMENT) {
        refuse(call, ERROR_CALLBACK_TOO_FEW_PARAMETERS, name);
    } else {
        if (parameter_type(operation, 0) != position || parameter_type(operation, 1) != position)
            refuse(call, ERROR_CALLBACK_POSITION, name);
        if (!is_component_of(parameter_type(operation, 2), matrix))
            refuse(call, ERROR_CALLBACK_ELEMENT, name);
        if (operation->parameters.count != call->count)
            refuse(call, ERROR_CALLBACK_ARGUMENT_COUNT, name);
        else
            for (uint32_t i = FIRST_FURTHER_ARGUMENT; i < call->count; i++)
                check_further_argument(call, operation, i);
    }
    if (!is_component_of(operation->type, matrix))
        refuse(call, ERROR_CALLBACK_RESULT, name);
}

void check_per_element(BuiltinCall *call)
{
    if (call->count < FIRST_FURTHER_ARGUMENT) {
        refuse(call, ERROR_PER_ELEMENT_ARGUMENTS, call->name);
        return;
    }
    const Type *input = argument_type(call, 1);
    const Function *operation = function_argument(call, 2);
    if (!types_equal(argument_type(call, 0), input))
        refuse(call, ERROR_PER_ELEMENT_TYPES);
    else if (!operation || !is_cooperative_matrix(input))
        refuse(call, ERROR_PER_ELEMENT_ARGUMENTS, call->name);
    if (operation)
        check_operation(call, operation, input);
}

/* Loads that decode: f(pointer, block coordinates, coordinates in the block). */

static void check_decoder_parameters(BuiltinCall *call, const Function *decoder)
{
    const char *name = decoder->mangled_name->text;
    if (decoder->parameters.count != 3) {
        refuse(call, ERROR_CALLBACK_PARAMETER_COUNT, name, "three");
        return;
    }
    if (parameter_type(decoder, 0)->basic != BASIC_REFERENCE)
        refuse(call, ERROR_DECODER_POINTER, name);
    const Type *block = parameter_type(decoder, 1);
    const Type *within = parameter_type(decoder, 2);
    if (block->basic != BASIC_UINT || within->basic != BASIC_UINT)
        refuse(call, ERROR_DECODER_COORDINATES, name);
    if (!is_array(block) || !is_array(within))
        refuse(call, ERROR_DECODER_COORDINATES, name);
}

static void check_vector_decoder(BuiltinCall *call, const Function *decoder, const Type *matrix)
{
    const char *name = decoder->mangled_name->text;
    const Type *result = decoder->type;
    check_decoder_parameters(call, decoder);
    if (!is_vector(result) && (result->form != FORM_LONG_VECTOR || is_array(result))) {
        refuse(call, ERROR_VECTOR_DECODER_RESULT, name);
        return;
    }
    int length = component_count(result);
    if (result->basic != matrix->basic)
        refuse(call, ERROR_VECTOR_DECODER_COMPONENT, name);
    if (length != 2 && length != 4 && length != 8)
        refuse(call, ERROR_VECTOR_DECODER_LENGTH, name);
}

void check_decoders(BuiltinCall *call)
{
    const Type *matrix = argument_type(call, 0);
    const Function *decoders[2] = {NULL, NULL};
    uint32_t count = 0;
    for (uint32_t i = call->count - 2; i < call->count; i++) {
        const Function *decoder = function_argument(call, i);
        if (decoder) {
            decoders[count++] = decoder;
            check_callback_qualifiers(call, decoder);
        }
    }
    if (decoders[0]) {
        check_decoder_parameters(call, decoders[0]);
        if (!is_component_of(decoders[0]->type, matrix))
            refuse(call, ERROR_DECODER_RESULT, decoders[0]->mangled_name->text);
    }
    if (decoders[1]) {
        need_feature(call, FEATURE_VECTOR_DECODER);
        check_vector_decoder(call, decoders[1], matrix);
    }
}
