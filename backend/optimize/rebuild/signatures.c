/* Functions that are not inlined, and their calls. A pointer that is only read through becomes a value. */
#include "backend/optimize/rebuild/rebuilder.h"

static bool becomes_value(const Rebuilder *rebuilder, const Function *function, uint32_t position)
{
    return !local_of(&rebuilder->usage, parameter_id(function, position))->escapes;
}

static Id add_value_parameter(Module *module, Id pointer)
{
    Value value = *value_of(module, pointer);
    value.type = pointee_type(module, value.type);
    value.flags &= TRAITS;
    value.mapped = module->values.count;
    return add_value(module, value);
}

const uint32_t *rebuild_heading(Rebuilder *rebuilder, const Function *function)
{
    Module *module = rebuilder->module;
    uint32_t count = function->parameter_count;
    uint32_t *heading = arena_copy(rebuilder->arena, function->heading,
                                   (FUNCTION_WORDS + (size_t)PARAMETER_WORDS * count) * sizeof *heading);
    Id *types = NEW_ARRAY(rebuilder->arena, Id, 1 + count);
    types[0] = heading[1];
    uint32_t *parameter = heading + FUNCTION_WORDS;
    for (uint32_t i = 0; i < count; i++, parameter += PARAMETER_WORDS) {
        if (becomes_value(rebuilder, function, i))
            parameter[2] = add_value_parameter(module, parameter[2]);
        types[1 + i] = parameter[1] = type_of(module, parameter[2]);
    }
    heading[4] = intern_global(module, &(Operation){SpvOpTypeFunction, 0, 0, 1 + count, types});
    return heading;
}

void receive_parameters(Rebuilder *rebuilder, const Function *function)
{
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (becomes_value(rebuilder, function, i))
            begin_holding(rebuilder, parameter_id(function, i),
                          parameter_id(&VECTOR_LAST(rebuilder->module->body.functions), i));
}

void rebuild_call(Rebuilder *rebuilder, const uint32_t *call)
{
    const Module *module = rebuilder->module;
    const Function *callee = function_of(module, &rebuilder->input, call[3]);
    uint32_t count = 1 + callee->parameter_count;
    Id *operands = arena_copy(rebuilder->arena, call + 3, count * sizeof *operands);
    for (uint32_t i = 1; i < count; i++)
        operands[i] = becomes_value(rebuilder, callee, i - 1) ? load_argument(rebuilder, operands[i], call)
                                                              : mapped(rebuilder, operands[i]);
    set_result(rebuilder, call,
               emit(rebuilder,
                    &(Operation){SpvOpFunctionCall, traits_of(module, call[2]), call[1], count, operands}));
    renew_all_memory(rebuilder);
}
