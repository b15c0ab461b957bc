/* Checks of the ray tracing functions, which name variables by their locations. */
#include "semantic/expressions/builtins/checks.h"

#include "semantic/claims.h"
#include "support/messages/builtin_calls.h"

/* The location is the last `int`. */
static const Node *location_argument(const BuiltinCall *call)
{
    uint32_t position = call->count - 1;
    while (call->function->parameters.items[position]->type != scalar_type(BASIC_INT))
        position--;
    return call->arguments[position];
}

/* A variable of this storage, or of its incoming twin, must be at the location, which is known. */
static void check_location(BuiltinCall *call, Storage storage, const char *storages)
{
    int location = (int)location_argument(call)->cells->i;
    if (!location_is_claimed(call->sema, storage, location))
        refuse(call, ERROR_NOTHING_AT_LOCATION, storages, location);
}

static void check_payload_location(BuiltinCall *call)
{
    check_location(call, STORAGE_RAY_PAYLOAD, "rayPayloadEXT/rayPayloadInEXT");
}

/* GL_NV_ray_tracing's instructions take the number itself, so no variable need have it. */

void check_trace(BuiltinCall *call)
{
    if (location_argument(call)->kind != NODE_CONSTANT)
        refuse(call, ERROR_TRACE_PAYLOAD_NOT_CONSTANT);
    else if (call->function->op != OP_TRACE_NV)
        check_payload_location(call);
}

void check_callable_data(BuiltinCall *call)
{
    if (require_known(call, location_argument(call), "callable data number") &&
        call->function->op != OP_EXECUTE_CALLABLE_NV)
        check_location(call, STORAGE_CALLABLE_DATA, "callableDataEXT/callableDataInEXT");
}

void check_payload(BuiltinCall *call)
{
    if (require_known(call, location_argument(call), "payload number"))
        check_payload_location(call);
}

void check_hit_attribute(BuiltinCall *call)
{
    bool is_nv = argument_type(call, 0)->basic == BASIC_HIT_OBJECT_NV;
    if (require_known(call, location_argument(call), "hitobjectattribute number"))
        check_location(call, STORAGE_HIT_OBJECT_ATTRIBUTE_NV,
                       is_nv ? "hitObjectAttributeNV" : "hitObjectAttributeEXT");
}

void check_committed(BuiltinCall *call)
{
    require_constant(call, call->arguments[1], "committed");
}
