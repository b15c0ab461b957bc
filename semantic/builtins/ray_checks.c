/* Checks of the ray tracing functions, which name variables by their locations. */
#include "semantic/builtins/checks.h"

#include "semantic/layout/layout.h"
#include "support/messages/builtin_calls.h"

/* The last argument, a constant, must be the location of a variable of this storage or its incoming twin. */
static void check_location(BuiltinCall *call, Storage storage, const char *storages)
{
    int location = (int)last_argument(call)->cells->i;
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
    if (last_argument(call)->kind != NODE_CONSTANT)
        refuse(call, ERROR_TRACE_PAYLOAD_NOT_CONSTANT);
    else if (call->function->op != OP_TRACE_NV)
        check_payload_location(call);
}

void check_callable_data(BuiltinCall *call)
{
    if (require_known(call, last_argument(call), "callable data number") &&
        call->function->op != OP_EXECUTE_CALLABLE_NV)
        check_location(call, STORAGE_CALLABLE_DATA, "callableDataEXT/callableDataInEXT");
}

void check_payload(BuiltinCall *call)
{
    if (require_known(call, last_argument(call), "payload number"))
        check_payload_location(call);
}

void check_hit_attribute(BuiltinCall *call)
{
    if (require_known(call, last_argument(call), "hitobjectattribute number"))
        check_location(call, STORAGE_HIT_OBJECT_ATTRIBUTE_NV, "hitObjectAttributeNV");
}

void check_committed(BuiltinCall *call)
{
    require_constant(call, call->arguments[1], "committed");
}
