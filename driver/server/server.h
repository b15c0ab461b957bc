/* sheen-lsp: the Language Server Protocol 3.17, on standard input and output.
 *
 * It keeps no analysis between messages. A compile is so quick that each request makes its own. */
#ifndef SHEEN_DRIVER_SERVER_SERVER_H
#define SHEEN_DRIVER_SERVER_SERVER_H

#include "driver/host/include_search.h"
#include "driver/host/paths.h"
#include "driver/text.h"
#include "support/json.h"
#include "support/messages/server.h"

typedef struct json_object Value; /* json-c's */
typedef struct File File;
typedef VECTOR(File *) Files;

typedef enum ErrorCode {
    CODE_NONE = 0,
    CODE_PARSE_ERROR = -32700,
    CODE_INVALID_REQUEST = -32600,
    CODE_METHOD_NOT_FOUND = -32601,
    CODE_INVALID_PARAMETERS = -32602,
    CODE_INTERNAL_ERROR = -32603,
    CODE_NOT_INITIALIZED = -32002,
    CODE_REQUEST_FAILED = -32803
} ErrorCode;

/* What the character of a position counts. */
typedef enum Encoding { ENCODING_UTF16, ENCODING_UTF8, ENCODING_UTF32 } Encoding;

typedef enum Phase { PHASE_NEW, PHASE_RUNNING, PHASE_SHUT_DOWN } Phase;

/* A folder of the workspace. */
typedef struct Root {
    const char *path, *given; /* without links, and as the client spells it */
} Root;

typedef struct Server {
    Phase phase;
    bool has_exited;
    Encoding encoding;
    Value *capabilities; /* the client's */
    jmp_buf leave;       /* ends the work at hand, after a failure or when memory runs out */

    /* For the whole run. */
    Arena lasting;
    sheen_workspace *workspace;
    Buffer input; /* that has been read, of which `taken` bytes are dealt with */
    size_t taken;
    VECTOR(Root) roots;
    Words build_folders;
    NameTable paths;
    Map files_by_path;
    Files open_files;
    File *latest_edit;
    struct Survey *survey;
    VECTOR(struct Database *) databases;
    int request_count; /* of the server's own */

    /* For one message, or one step of idle work. */
    Arena arena;
    uint32_t turn;
    Value *message, *parameters;
    Buffer reply;
    Json json; /* which writes the reply */
    ErrorCode error;
    const char *complaint;
    NameTable folders;
    Map flags_by_folder;
    VECTOR(sheen_options *) options;
    VECTOR(sheen_result *) results;
} Server;

/* transport.c */

/* The next message's text, which lasts until the next call. False at the end of the input. */
bool read_message(Server *server, const char **text, size_t *length);
bool has_message_waiting(const Server *server);

/* These write a notification or a request: the caller adds the members of its parameters in between. */
Json begin_message(Server *server, const char *method, bool is_request);
void send_message(Server *server, Json *json);
void send_text(Server *server, const char *text, size_t length);

/* Shows a row of the catalogue to the user. */
void show_warning(Server *server, const char *message, ...) PRINTF_LIKE(2, 3);

/* requests.c */

void serve(Server *server);

_Noreturn void fail_request(Server *server, ErrorCode code, const char *message, ...) PRINTF_LIKE(3, 4);

/* By a JSON pointer, such as "/textDocument/uri". The first is null if there is none; the others fail then.
 */
Value *value_at(Value *root, const char *pointer);
const char *text_at(Server *server, Value *root, const char *pointer, size_t *length);
int64_t integer_at(Server *server, Value *root, const char *pointer);
size_t length_at(Server *server, Value *root, const char *pointer);
Value *item_at(Value *root, const char *pointer, size_t position);

/* Whether a capability is true or present; or, given a word, is a list that holds it. */
bool client_can(const Server *server, const char *pointer, const char *word);

static inline bool wants_inactive_regions(const Server *server)
{
    return client_can(server, "/textDocument/inactiveRegionsCapabilities/inactiveRegions", NULL);
}

void reply_null(Server *server);

/* These are freed at the end of the turn, or by drop_result(). */
sheen_options *hold_options(Server *server, sheen_options *options);
sheen_result *hold_result(Server *server, sheen_result *result);
void drop_result(Server *server, sheen_result *result);

/* The methods. One for a request writes a value to `json`. */
typedef void Method(Server *server);

#define REQUEST(name, function) Method function;
#define NOTIFICATION(name, function) Method function;
#include "driver/server/methods.def"
#undef REQUEST
#undef NOTIFICATION

/* The lists of the capabilities that other files decide. */
void add_token_legend(Json *json);
void add_command_names(Json *json);

#endif
