/* JSON-RPC 2.0: taking a message to its method, and answering. */
#include "driver/server/diagnostics.h"

#include <json-c/json.h>

enum { DEEPEST_JSON = 256, JUMP_FAILED = 2 };

static const struct {
    const char *name;
    Method *run;
    bool is_request;
} methods[] = {
#define REQUEST(name, function) {name, function, true},
#define NOTIFICATION(name, function) {name, function, false},
#include "driver/server/methods.def"
#undef REQUEST
#undef NOTIFICATION
};

/* For the methods. */

void fail_request(Server *server, ErrorCode code, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    server->complaint = message_format_list(&server->arena, message, arguments);
    va_end(arguments);
    server->error = code;
    longjmp(server->leave, JUMP_FAILED);
}

Value *value_at(Value *root, const char *pointer)
{
    Value *value = NULL;
    return root && json_pointer_get(root, pointer, &value) == 0 ? value : NULL;
}

static Value *typed_value_at(Server *server, Value *root, const char *pointer, json_type type)
{
    Value *value = value_at(root, pointer);
    if (!json_object_is_type(value, type))
        fail_request(server, CODE_INVALID_PARAMETERS, ERROR_BAD_PARAMETER, pointer, json_type_to_name(type));
    return value;
}

const char *text_at(Server *server, Value *root, const char *pointer, size_t *length)
{
    Value *text = typed_value_at(server, root, pointer, json_type_string);
    if (length)
        *length = (size_t)json_object_get_string_len(text);
    return json_object_get_string(text);
}

int64_t integer_at(Server *server, Value *root, const char *pointer)
{
    return json_object_get_int64(typed_value_at(server, root, pointer, json_type_int));
}

size_t length_at(Server *server, Value *root, const char *pointer)
{
    return json_object_array_length(typed_value_at(server, root, pointer, json_type_array));
}

Value *item_at(Value *root, const char *pointer, size_t position)
{
    Value *list = value_at(root, pointer);
    return json_object_is_type(list, json_type_array) ? json_object_array_get_idx(list, position) : NULL;
}

bool client_can(const Server *server, const char *pointer, const char *word)
{
    Value *value = value_at(server->capabilities, pointer);
    if (!word)
        return value && (!json_object_is_type(value, json_type_boolean) || json_object_get_boolean(value));
    for (size_t i = 0; item_at(value, "", i); i++)
        if (text_is(json_object_get_string(item_at(value, "", i)), word))
            return true;
    return false;
}

void reply_null(Server *server)
{
    buffer_add(&server->reply, "null");
}

sheen_options *hold_options(Server *server, sheen_options *options)
{
    VECTOR_PUSH(&server->arena, server->options, options);
    return options;
}

sheen_result *hold_result(Server *server, sheen_result *result)
{
    if (!result)
        arena_fail(&server->arena);
    VECTOR_PUSH(&server->arena, server->results, result);
    return result;
}

void drop_result(Server *server, sheen_result *result)
{
    FOR_EACH (sheen_result *, held, server->results)
        if (*held == result) {
            *held = VECTOR_POP(server->results);
            sheen_result_destroy(result);
            return;
        }
}

/* One message. */

static void parse_message(Server *server, const char *text, size_t length)
{
    json_tokener *tokener = json_tokener_new_ex(DEEPEST_JSON);
    if (!tokener)
        arena_fail(&server->arena);
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    server->message = json_tokener_parse_ex(tokener, text, (int)length);
    /* A number or a word is whole only at a null character. */
    if (json_tokener_get_error(tokener) == json_tokener_continue)
        server->message = json_tokener_parse_ex(tokener, "", 1);
    enum json_tokener_error error = json_tokener_get_error(tokener);
    json_tokener_free(tokener);
    if (error != json_tokener_success)
        fail_request(server, CODE_PARSE_ERROR, ERROR_NOT_JSON, json_tokener_error_desc(error));
}

static Value *id_of(const Server *server)
{
    Value *id = value_at(server->message, "/id");
    return json_object_is_type(id, json_type_int) || json_object_is_type(id, json_type_string) ? id : NULL;
}

static bool has_member(Value *object, const char *key)
{
    return json_object_object_get_ex(object, key, NULL);
}

static void check_phase(Server *server, Method *method)
{
    if (server->phase == PHASE_SHUT_DOWN)
        fail_request(server, CODE_INVALID_REQUEST, ERROR_AFTER_SHUTDOWN);
    if (server->phase == PHASE_NEW && method != initialize)
        fail_request(server, CODE_NOT_INITIALIZED, ERROR_NOT_INITIALIZED);
    if (server->phase != PHASE_NEW && method == initialize)
        fail_request(server, CODE_INVALID_REQUEST, ERROR_INITIALIZED_TWICE);
}

static void run_method(Server *server, const char *name, bool is_request)
{
    Method *method = NULL;
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (methods[i].is_request == is_request && text_is(methods[i].name, name))
            method = methods[i].run;
    if (!is_request && (!method || (server->phase != PHASE_RUNNING && method != exit_server)))
        return;
    if (is_request)
        check_phase(server, method);
    if (!method)
        fail_request(server, CODE_METHOD_NOT_FOUND, ERROR_UNKNOWN_METHOD, name);
    /* An answer never overtakes the diagnostics of the edits before it. */
    while (is_request && check_next_edit(server))
        continue;
    server->parameters = value_at(server->message, "/params");
    method(server);
}

static void take_message(Server *server)
{
    const char *text = NULL;
    size_t length = 0;
    if (!read_message(server, &text, &length)) {
        server->has_exited = true;
        return;
    }
    parse_message(server, text, length);
    Value *message = server->message, *method = value_at(message, "/method"),
          *version = value_at(message, "/jsonrpc");
    if (!method && (has_member(message, "result") || has_member(message, "error")))
        return;
    if (!json_object_is_type(method, json_type_string) || !version ||
        !text_is(json_object_get_string(version), "2.0") || (has_member(message, "id") && !id_of(server)))
        fail_request(server, CODE_INVALID_REQUEST, ERROR_NOT_A_REQUEST);
    run_method(server, json_object_get_string(method), id_of(server));
}

static void answer(Server *server)
{
    Buffer text = {.arena = &server->arena};
    Json json = {&text, .is_compact = true};
    json_begin_object(&json, NULL);
    json_string(&json, "jsonrpc", "2.0");
    json_begin_value(&json, "id");
    buffer_add(&text, json_object_to_json_string(id_of(server)));
    if (server->error) {
        json_begin_object(&json, "error");
        json_integer(&json, "code", server->error);
        json_string(&json, "message", server->complaint);
        json_end_object(&json);
    } else {
        json_begin_value(&json, "result");
        buffer_add_bytes(&text, server->reply.bytes, server->reply.length);
    }
    json_end_object(&json);
    send_text(server, text.bytes, text.length);
}

/* A notification has no answer, so its failure is shown. */
static void finish_message(Server *server)
{
    bool is_malformed = server->error == CODE_PARSE_ERROR || server->error == CODE_INVALID_REQUEST;
    if (is_malformed || (id_of(server) && value_at(server->message, "/method")))
        answer(server);
    else if (server->error)
        show_warning(server, ERROR_AS_GIVEN, server->complaint);
}

/* Turns. */

static void free_turn(Server *server)
{
    FOR_EACH (sheen_result *, result, server->results)
        sheen_result_destroy(*result);
    FOR_EACH (sheen_options *, options, server->options)
        sheen_options_destroy(*options);
    memset(&server->results, 0, sizeof server->results);
    memset(&server->options, 0, sizeof server->options);
    server->folders = (NameTable){0};
    server->flags_by_folder = (Map){0};
    arena_release(&server->arena);
}

/* Edits that come in a burst are checked once, when no message is waiting. */
static void take_turn(Server *server)
{
    switch (setjmp(server->leave)) {
    case 0:
        if (has_message_waiting(server) || !(check_next_edit(server) || check_next_variant(server)))
            take_message(server);
        break;
    case JUMP_FAILED: break;
    default:
        free_turn(server);
        server->error = CODE_INTERNAL_ERROR;
        server->complaint = message_text(ERROR_SERVER_OUT_OF_MEMORY);
    }
    if (setjmp(server->leave) == 0)
        finish_message(server);
}

void serve(Server *server)
{
    while (!server->has_exited) {
        server->turn++;
        server->reply = (Buffer){.arena = &server->arena};
        server->json = (Json){&server->reply, .is_compact = true};
        server->error = CODE_NONE;
        take_turn(server);
        free_turn(server);
        json_object_put(server->message);
        server->message = server->parameters = NULL;
    }
}
