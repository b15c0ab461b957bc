/* Folding of the built-in functions that the reference folds, by the formulas of chapter 8. */
#include "semantic/expressions/folding.h"

#include "support/elementary.h"

#include <math.h>

static const double pi = 3.14159265358979323846;

static double round_to_even(double x)
{
    double below = floor(x);
    return fmod(below, 2) == 0 ? ceil(x - 0.5) : floor(x + 0.5);
}

/* Each of the functions below gives false for an operator that is not its own. */

static bool real_of_real(Operator op, double x, double *result)
{
    switch (op) {
    case OP_RADIANS: *result = x * pi / 180; break;
    case OP_DEGREES: *result = x * 180 / pi; break;
    case OP_SIN: *result = sine(x); break;
    case OP_COS: *result = cosine(x); break;
    case OP_TAN: *result = tangent(x); break;
    case OP_ASIN: *result = arc_sine(x); break;
    case OP_ACOS: *result = arc_cosine(x); break;
    case OP_ATAN: *result = arc_tangent(x, 1); break;
    case OP_SINH: *result = hyperbolic_sine(x); break;
    case OP_COSH: *result = hyperbolic_cosine(x); break;
    case OP_TANH: *result = hyperbolic_tangent(x); break;
    case OP_ASINH: *result = area_sine(x); break;
    case OP_ACOSH: *result = area_cosine(x); break;
    case OP_ATANH: *result = area_tangent(x); break;
    case OP_EXP: *result = exponential(x); break;
    case OP_LOG: *result = natural_logarithm(x); break;
    case OP_EXP2: *result = power(2, x); break;
    case OP_LOG2: *result = binary_logarithm(x); break;
    case OP_SQRT: *result = sqrt(x); break;
    case OP_INVERSESQRT: *result = 1 / sqrt(x); break;
    case OP_ABS: *result = fabs(x); break;
    case OP_SIGN: *result = x == 0 ? 0 : x < 0 ? -1 : 1; break;
    case OP_FLOOR: *result = floor(x); break;
    case OP_TRUNC: *result = trunc(x); break;
    case OP_ROUND: *result = floor(x + 0.5); break;
    case OP_ROUND_EVEN: *result = round_to_even(x); break;
    case OP_CEIL: *result = ceil(x); break;
    case OP_FRACT: *result = x - floor(x); break;
    case OP_D_FDX:
    case OP_D_FDY:
    case OP_FWIDTH:
    case OP_D_FDX_FINE:
    case OP_D_FDY_FINE:
    case OP_FWIDTH_FINE:
    case OP_D_FDX_COARSE:
    case OP_D_FDY_COARSE:
    case OP_FWIDTH_COARSE: *result = 0; break;
    default: return false;
    }
    return true;
}

static uint32_t bits_of_float(double value)
{
    union {
        float real;
        uint32_t bits;
    } pun = {.real = (float)value};
    return pun.bits;
}

static double float_of_bits(uint64_t bits)
{
    union {
        uint32_t bits;
        float real;
    } pun = {.bits = (uint32_t)bits};
    return pun.real;
}

static bool function_of_one(Operator op, Basic basic, Cell x, Cell *result)
{
    if (basic_is_float(basic) && real_of_real(op, x.f, &result->f))
        return true;
    switch (op) {
    case OP_ABS: *result = wrap_integer(basic, x.i < 0 ? 0 - x.u : x.u); break;
    case OP_SIGN: result->i = (x.i > 0) - (x.i < 0); break;
    case OP_NOT: result->u = !x.u; break;
    case OP_ISNAN: result->u = isnan(x.f) != 0; break;
    case OP_ISINF: result->u = isinf(x.f) != 0; break;
    case OP_FLOAT_BITS_TO_INT: *result = wrap_integer(BASIC_INT, bits_of_float(x.f)); break;
    case OP_FLOAT_BITS_TO_UINT: result->u = bits_of_float(x.f); break;
    case OP_INT_BITS_TO_FLOAT:
    case OP_UINT_BITS_TO_FLOAT: result->f = float_of_bits(x.u); break;
    case OP_DOUBLE_BITS_TO_INT64:
    case OP_DOUBLE_BITS_TO_UINT64:
    case OP_INT64_BITS_TO_DOUBLE:
    case OP_UINT64_BITS_TO_DOUBLE: *result = x; break;
    default: return false;
    }
    return true;
}

static Cell lesser(Basic basic, Cell x, Cell y)
{
    return cell_is_less(basic, y, x) ? y : x;
}

static Cell greater(Basic basic, Cell x, Cell y)
{
    return cell_is_less(basic, x, y) ? y : x;
}

static bool function_of_two(Operator op, Basic basic, Cell x, Cell y, Cell *result)
{
    switch (op) {
    case OP_ATAN: result->f = arc_tangent(x.f, y.f); break;
    case OP_POW: result->f = power(x.f, y.f); break;
    case OP_MOD: result->f = x.f - y.f * floor(x.f / y.f); break;
    case OP_STEP: result->f = y.f < x.f ? 0 : 1; break;
    case OP_MATRIX_COMP_MULT: result->f = x.f * y.f; break;
    case OP_MIN: *result = lesser(basic, x, y); break;
    case OP_MAX: *result = greater(basic, x, y); break;
    case OP_LESS_THAN: result->u = cell_is_less(basic, x, y); break;
    case OP_GREATER_THAN: result->u = cell_is_less(basic, y, x); break;
    case OP_LESS_THAN_EQUAL: result->u = !cell_is_less(basic, y, x); break;
    case OP_GREATER_THAN_EQUAL: result->u = !cell_is_less(basic, x, y); break;
    case OP_EQUAL: result->u = cells_equal(basic, x, y); break;
    case OP_NOT_EQUAL: result->u = !cells_equal(basic, x, y); break;
    default: return false;
    }
    return true;
}

static double smoothstep(double edge0, double edge1, double x)
{
    double t = (x - edge0) / (edge1 - edge0);
    t = t < 0 ? 0 : t > 1 ? 1 : t;
    return t * t * (3 - 2 * t);
}

static bool function_of_three(Operator op, Node *const *arguments, int position, Cell *result)
{
    Basic basic = arguments[0]->type->basic;
    Cell x = cell_at(arguments[0], position);
    Cell y = cell_at(arguments[1], position);
    Cell z = cell_at(arguments[2], position);
    if (op == OP_CLAMP)
        *result = lesser(basic, greater(basic, x, y), z);
    else if (op == OP_SMOOTHSTEP)
        result->f = smoothstep(x.f, y.f, z.f);
    else if (op != OP_MIX || !basic_is_float(basic))
        return false;
    else if (arguments[2]->type->basic == BASIC_BOOL)
        *result = z.u ? y : x;
    else
        result->f = x.f * (1 - z.f) + y.f * z.f;
    return true;
}

static bool component_wise(Operator op, Nodes arguments, int position, Cell *result)
{
    const Node *first = arguments.items[0];
    switch (arguments.count) {
    case 1: return function_of_one(op, first->type->basic, cell_at(first, position), result);
    case 2:
        return function_of_two(op, first->type->basic, cell_at(first, position),
                               cell_at(arguments.items[1], position), result);
    case 3: return function_of_three(op, arguments.items, position, result);
    default: return false;
    }
}

/* Section 8.5. */

static double dot(const Node *x, const Node *y)
{
    double sum = 0;
    for (int i = 0, size = component_count(x->type); i < size; i++)
        sum += x->cells[i].f * y->cells[i].f;
    return sum;
}

static double distance(const Node *x, const Node *y)
{
    double sum = 0;
    for (int i = 0, size = component_count(x->type); i < size; i++)
        sum += (y->cells[i].f - x->cells[i].f) * (y->cells[i].f - x->cells[i].f);
    return sqrt(sum);
}

static void refract(const Node *incident, const Node *normal, double eta, Cell *result)
{
    double incidence = dot(normal, incident);
    double k = 1 - eta * eta * (1 - incidence * incidence);
    for (int i = 0, size = component_count(incident->type); i < size; i++)
        result[i].f =
            k < 0 ? 0 : eta * incident->cells[i].f - (eta * incidence + sqrt(k)) * normal->cells[i].f;
}

static bool geometric(Operator op, Nodes arguments, Cell *result)
{
    const Node *x = arguments.items[0];
    const Node *y = arguments.items[arguments.count > 1];
    int size = component_count(x->type);
    double scale;
    switch (op) {
    case OP_LENGTH: result->f = sqrt(dot(x, x)); break;
    case OP_DISTANCE: result->f = distance(x, y); break;
    case OP_DOT: result->f = dot(x, y); break;
    case OP_REFRACT: refract(x, y, arguments.items[2]->cells->f, result); break;
    case OP_CROSS:
        for (int i = 0; i < 3; i++)
            result[i].f = x->cells[(i + 1) % 3].f * y->cells[(i + 2) % 3].f -
                          x->cells[(i + 2) % 3].f * y->cells[(i + 1) % 3].f;
        break;
    case OP_NORMALIZE:
        scale = sqrt(dot(x, x));
        for (int i = 0; i < size; i++)
            result[i].f = x->cells[i].f / scale;
        break;
    case OP_FACEFORWARD:
        scale = dot(y, arguments.items[2]);
        for (int i = 0; i < size; i++)
            result[i].f = scale < 0 ? x->cells[i].f : -x->cells[i].f;
        break;
    case OP_REFLECT:
        scale = 2 * dot(y, x);
        for (int i = 0; i < size; i++)
            result[i].f = x->cells[i].f - scale * y->cells[i].f;
        break;
    case OP_OUTER_PRODUCT:
        for (int i = 0; i < size * y->type->rows; i++)
            result[i].f = x->cells[i % size].f * y->cells[i / size].f;
        break;
    default: return false;
    }
    return true;
}

static bool quantifier(Operator op, const Node *vector, Cell *result)
{
    if (op != OP_ANY && op != OP_ALL)
        return false;
    int size = component_count(vector->type);
    int true_count = 0;
    for (int i = 0; i < size; i++)
        true_count += vector->cells[i].u != 0;
    result->u = op == OP_ANY ? true_count > 0 : true_count == size;
    return true;
}

Node *fold_builtin(Arena *arena, Location location, Operator op, const Type *type, Nodes arguments)
{
    if (!arguments.count || !basic_is_numeric(type->basic))
        return NULL;
    const Node *first = arguments.items[0];
    if (is_machine_learning_float(type->basic) || is_machine_learning_float(first->type->basic))
        return NULL;
    Cell *cells;
    Node *result = new_constant(arena, location, type, &cells);
    if (quantifier(op, first, cells) ||
        (basic_is_float(first->type->basic) && geometric(op, arguments, cells)))
        return settle_nans(result, cells, op, arguments);
    for (int i = 0, count = component_count(type); i < count; i++)
        if (!component_wise(op, arguments, i, &cells[i]))
            return NULL;
    return settle_nans(result, cells, op, arguments);
}
