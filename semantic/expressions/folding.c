/* Folding of the language's own operations. Floating-point values stay doubles throughout. Imitates
 * UNDEFINED_FOLDS. */
#include "semantic/expressions/folding.h"

#include <math.h>

Node *new_constant(Arena *arena, Location location, const Type *type, Cell **cells)
{
    Node *node = constant_node(arena, location, type, NULL);
    *cells = is_scalar(type) ? &node->only_cell : NEW_ARRAY(arena, Cell, MAXIMUM(component_count(type), 1));
    node->cells = *cells;
    return node;
}

static uint64_t highest_integer(Basic basic)
{
    return UINT64_MAX >> (64 - basic_bits(basic) + (basic_class(basic) == CLASS_SIGNED));
}

Cell wrap_integer(Basic basic, uint64_t value)
{
    ASSERT(basic_bits(basic) > 0);
    uint64_t mask = UINT64_MAX >> (64 - basic_bits(basic));
    value &= mask;
    return (Cell){.u = value > highest_integer(basic) ? value | ~mask : value};
}

bool cells_equal(Basic basic, Cell a, Cell b)
{
    return basic_is_float(basic) ? a.f == b.f : a.u == b.u;
}

bool cell_is_less(Basic basic, Cell a, Cell b)
{
    return basic_is_float(basic) ? a.f < b.f : basic_class(basic) == CLASS_SIGNED ? a.i < b.i : a.u < b.u;
}

/* Conversions. */

/* A value that a signed integer of this width cannot hold becomes its lowest. */
static uint64_t truncate_to_signed(double value, int bits)
{
    double bound = ldexp(1, bits - 1);
    return (uint64_t)(int64_t)(value >= -bound && value < bound ? value : -bound);
}

static Cell float_to_integer(double value, Basic to)
{
    if (to == BASIC_UINT64 && value >= 0x1p63)
        return (Cell){.u = truncate_to_signed(value - 0x1p63, 64) ^ (uint64_t)1 << 63};
    return wrap_integer(to, truncate_to_signed(value, to == BASIC_UINT || basic_bits(to) == 64 ? 64 : 32));
}

static Cell convert_cell(Cell value, Basic from, Basic to)
{
    if (to == BASIC_BOOL)
        return (Cell){.u = basic_is_float(from) ? value.f != 0 : value.u != 0};
    if (basic_is_float(from))
        return basic_is_float(to) ? value : float_to_integer(value.f, to);
    if (basic_is_float(to))
        return (Cell){.f = basic_class(from) == CLASS_SIGNED ? (double)value.i : (double)value.u};
    return wrap_integer(to, value.u);
}

Node *fold_conversion(Arena *arena, const Type *type, const Node *operand)
{
    ASSERT(operand->kind == NODE_CONSTANT);
    Cell *cells;
    Node *result = new_constant(arena, operand->location, type, &cells);
    for (int i = 0, count = component_count(type); i < count; i++)
        cells[i] = convert_cell(operand->cells[i], operand->type->basic, type->basic);
    return result;
}

/* Operators. */

static Cell unary_cell(Operator op, Basic basic, Cell value)
{
    if (op == OP_LOGICAL_NOT)
        return (Cell){.u = !value.u};
    if (basic_is_float(basic))
        return (Cell){.f = -value.f};
    return wrap_integer(basic, op == OP_NEGATE ? 0 - value.u : ~value.u);
}

Node *fold_unary(Arena *arena, Operator op, const Node *operand)
{
    ASSERT(operand->kind == NODE_CONSTANT);
    Cell *cells;
    Node *result = new_constant(arena, operand->location, operand->type, &cells);
    for (int i = 0, count = component_count(operand->type); i < count; i++)
        cells[i] = unary_cell(op, operand->type->basic, operand->cells[i]);
    return result;
}

static double float_arithmetic(Operator op, double a, double b)
{
    switch (op) {
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_DIVIDE: return b != 0 ? a / b : a * INFINITY;
    default: return a * b;
    }
}

static uint64_t divide(Basic basic, Cell a, Cell b)
{
    if (b.u == 0)
        return highest_integer(basic);
    if (basic_class(basic) == CLASS_UNSIGNED)
        return a.u / b.u;
    return b.i == -1 ? 0 - a.u : (uint64_t)(a.i / b.i);
}

static uint64_t integer_arithmetic(Operator op, Basic basic, Cell a, Cell b)
{
    uint64_t shift = b.u & (basic_bits(basic) == 64 ? 63 : 31);
    switch (op) {
    case OP_ADD: return a.u + b.u;
    case OP_SUBTRACT: return a.u - b.u;
    case OP_DIVIDE: return divide(basic, a, b);
    case OP_REMAINDER: return a.u - divide(basic, a, b) * b.u;
    case OP_SHIFT_LEFT: return a.u << shift;
    case OP_SHIFT_RIGHT:
        return basic_class(basic) == CLASS_SIGNED && a.i < 0 ? ~(~a.u >> shift) : a.u >> shift;
    case OP_BITWISE_AND:
    case OP_LOGICAL_AND: return a.u & b.u;
    case OP_BITWISE_OR:
    case OP_LOGICAL_OR: return a.u | b.u;
    case OP_BITWISE_XOR:
    case OP_LOGICAL_XOR: return a.u ^ b.u;
    default: return a.u * b.u;
    }
}

static Cell binary_cell(Operator op, Basic basic, Cell a, Cell b)
{
    switch (op) {
    case OP_COMPARE_LESS: return (Cell){.u = cell_is_less(basic, a, b)};
    case OP_COMPARE_GREATER: return (Cell){.u = cell_is_less(basic, b, a)};
    case OP_COMPARE_LESS_EQUAL: return (Cell){.u = !cell_is_less(basic, b, a)};
    case OP_COMPARE_GREATER_EQUAL: return (Cell){.u = !cell_is_less(basic, a, b)};
    default:
        return basic_is_float(basic) ? (Cell){.f = float_arithmetic(op, a.f, b.f)}
                                     : wrap_integer(basic, integer_arithmetic(op, basic, a, b));
    }
}

static bool values_equal(const Type *type, const Cell *a, const Cell *b)
{
    int count = component_count(type);
    if (!has_members(type)) {
        for (int i = 0; i < count; i++)
            if (!cells_equal(type->basic, a[i], b[i]))
                return false;
        return true;
    }
    for (int offset = 0; offset < count;)
        FOR_EACH (const Member, member, type->structure->members) {
            if (!values_equal(member->type, a + offset, b + offset))
                return false;
            offset += component_count(member->type);
        }
    return true;
}

/* Matrices are by column. A vector is a row on the left, and a column on the right. */
static void multiply_matrices(const Node *left, const Node *right, Cell *product)
{
    int rows = is_matrix(left->type) ? left->type->rows : 1;
    int columns = is_matrix(right->type) ? right->type->columns : 1;
    int terms = right->type->rows;
    for (int column = 0; column < columns; column++)
        for (int row = 0; row < rows; row++) {
            double sum = 0;
            for (int i = 0; i < terms; i++)
                sum += left->cells[i * rows + row].f * right->cells[column * terms + i].f;
            product[column * rows + row].f = sum;
        }
}

Node *fold_binary(Arena *arena, const Node *operation)
{
    const Node *left = operation->left;
    const Node *right = operation->right;
    Operator op = operation->op;
    Cell *cells;
    Node *result = new_constant(arena, left->location, operation->type, &cells);
    if (op != OP_MATRIX_TIMES_MATRIX && op != OP_MATRIX_TIMES_VECTOR && op != OP_VECTOR_TIMES_MATRIX)
        result->precision = operation->precision;
    if (op == OP_COMPARE_EQUAL || op == OP_COMPARE_NOT_EQUAL)
        cells->u = values_equal(left->type, left->cells, right->cells) == (op == OP_COMPARE_EQUAL);
    else if (op == OP_MATRIX_TIMES_MATRIX || op == OP_MATRIX_TIMES_VECTOR || op == OP_VECTOR_TIMES_MATRIX)
        multiply_matrices(left, right, cells);
    else
        for (int i = 0, count = component_count(operation->type); i < count; i++)
            cells[i] = binary_cell(op, left->type->basic, cell_at(left, i), cell_at(right, i));
    return settle_nans(result, cells, op, (Nodes){(Node *[]){operation->left, operation->right}, 2});
}

/* Parts and wholes. */

Node *fold_element(Arena *arena, Location location, const Node *base, int64_t position)
{
    if (has_members(base->type) && !is_array(base->type)) {
        const Member *member = &base->type->structure->members.items[position];
        int first = component_count(base->type) ? member->first_component : 0;
        return constant_node(arena, location, member->type, base->cells + first);
    }
    /* A constant cooperative matrix has one value throughout; and a size may be only a default. */
    const Type *type = indexed_type(base->type);
    int64_t size = component_count(type);
    int64_t last = size ? MAXIMUM(component_count(base->type) / size - 1, 0) : 0;
    return constant_node(arena, location, type, base->cells + MINIMUM(position, last) * size);
}

Node *fold_swizzle(Arena *arena, Location location, const Type *type, const Node *base,
                   const uint8_t *components)
{
    Cell *cells;
    Node *result = new_constant(arena, location, type, &cells);
    for (int i = 0; i < type->rows; i++)
        cells[i] = base->cells[components[i]];
    return result;
}

/* A scalar goes on the diagonal; a matrix overlays the identity (section 5.4.2). */
static void fill_matrix(const Type *type, const Node *source, Cell *cells)
{
    const Type *from = source->type;
    for (int column = 0; column < type->columns; column++)
        for (int row = 0; row < type->rows; row++) {
            Cell *cell = &cells[column * type->rows + row];
            if (column < from->columns && row < from->rows)
                *cell = source->cells[column * from->rows + row];
            else if (column == row)
                cell->f = is_matrix(from) ? 1 : source->cells->f;
        }
}

Node *fold_constructor(Arena *arena, Location location, const Type *type, Nodes arguments)
{
    ASSERT(arguments.count > 0);
    Cell *cells;
    Node *result = new_constant(arena, location, type, &cells);
    int count = component_count(type);
    const Node *first = arguments.items[0];
    if (arguments.count == 1 && is_matrix(type) && (is_scalar(first->type) || is_matrix(first->type))) {
        fill_matrix(type, first, cells);
    } else if (arguments.count == 1 && is_scalar(first->type)) {
        for (int i = 0; i < count; i++)
            cells[i] = *first->cells;
    } else {
        FOR_EACH (Node *, argument, arguments) {
            int taken = MINIMUM(component_count((*argument)->type), count);
            for (int i = 0; i < taken; i++)
                *cells++ = (*argument)->cells[i];
            count -= taken;
        }
    }
    return result;
}
