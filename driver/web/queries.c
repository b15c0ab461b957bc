/* The functions of the npm package. Their options are flags, read by the code that reads the command line. */
#include "driver/program/glslang.h"
#include "driver/targets.h"
#include "driver/web/answers.h"
#include "driver/web/boundary.h"
#include "support/messages/program.h"

/* It has a terminator too. */
typedef struct Text {
    const char *bytes;
    size_t length;
} Text;

/* A query is a list of texts: these, then three for each shader, then the flags. See web/source/query.ts. */
enum { OPERATION, LIMITS, PLACE_FILE, NEW_NAME, FIXED_TEXTS };
enum { SHADER_STAGE, SHADER_NAME, SHADER_TEXT, TEXTS_OF_SHADER };

typedef struct Query {
    Command command;
    const Text *texts;
    size_t text_count, shader_count, offset;
    GlslangRequest request;
    sheen_source *shaders;
    Json json;
} Query;

IMPORTED(giveAnswer) void give_answer(const char *json, size_t length);
IMPORTED(giveModule) void give_module(const char *stage, const uint32_t *words, size_t count);
IMPORTED(giveRefusal) void give_refusal(const char *reason, size_t length);

/* Returns two texts, the file's name and its contents; or null. */
IMPORTED(findInclude) const Text *find_include(const char *requested, const char *includer, bool is_system);

static bool include_from_host(void *user, sheen_include *include)
{
    (void)user;
    const Text *found = find_include(include->requested, include->includer, include->is_system);
    if (found) {
        include->name = found[0].bytes;
        include->text = found[1].bytes;
        include->length = found[1].length;
    }
    return found != NULL;
}

static _Noreturn void refuse(Command *command, const char *reason)
{
    buffer_add(&command->errors, reason);
    command_exit(command, EXIT_USAGE);
}

static void read_options(Query *query)
{
    Command *command = &query->command;
    for (size_t i = FIXED_TEXTS + query->shader_count * TEXTS_OF_SHADER; i < query->text_count; i++)
        VECTOR_PUSH(&command->arena, command->arguments, query->texts[i].bytes);
    GlslangRequest *request = &query->request;
    glslang_read_flags(command, request);
    if (request->inputs.count || request->limits_files.count || request->include_folders.count ||
        request->output_file || request->dependency_file || command->own.batch_file ||
        command->uses_spirv_opt || request->validates || request->disassembles)
        refuse(command, message_text(ERROR_FLAG_NEEDS_FILES));
    Text limits = query->texts[LIMITS];
    const char *complaints = sheen_read_limits(command->options, "limits", limits.bytes, limits.length);
    if (*complaints)
        refuse(command, complaints);
    sheen_set(
        command->options, SHEEN_OPTIMIZATION,
        (int)optimization_of(request->optimizer_is_off, request->optimizes_size, request->optimizes_speed));
    sheen_set_include_callback(command->options, include_from_host, NULL);
}

static void read_shaders(Query *query)
{
    Command *command = &query->command;
    query->shaders = NEW_ARRAY(&command->arena, sheen_source, query->shader_count);
    for (size_t i = 0; i < query->shader_count; i++) {
        const Text *texts = query->texts + FIXED_TEXTS + i * TEXTS_OF_SHADER;
        const char *name = texts[SHADER_NAME].bytes, *given = texts[SHADER_STAGE].bytes;
        sheen_stage stage =
            *given ? sheen_stage_with_suffix(given) : glslang_find_stage(command, &query->request, name);
        if (stage == SHEEN_STAGE_NONE)
            refuse(command, *given ? message_format(&command->arena, ERROR_UNKNOWN_STAGE_NAME, given)
                                   : message_format(&command->arena, ERROR_NO_STAGE_GIVEN, name));
        query->shaders[i] = (sheen_source){stage, name, texts[SHADER_TEXT].bytes, texts[SHADER_TEXT].length,
                                           command->options};
    }
}

/* Makes it the command's, which frees it. */
static const sheen_result *hold(Query *query, sheen_result *result)
{
    query->command.result = result;
    if (sheen_result_status(result) == SHEEN_OUT_OF_MEMORY)
        arena_fail(&query->command.arena);
    if (sheen_result_status(result) == SHEEN_INVALID_ARGUMENT)
        refuse(&query->command, message_text(ERROR_SETTING_OUT_OF_RANGE));
    return result;
}

static const sheen_result *reach(Query *query, sheen_goal goal)
{
    sheen_set(query->command.options, SHEEN_GOAL, (int)goal);
    const sheen_result *result =
        hold(query, sheen_compile(query->command.options, query->shaders, query->shader_count));
    answer_outcome(&query->json, result);
    return result;
}

/* The operations. */

static void compile(Query *query)
{
    bool has_client = sheen_get(query->command.options, SHEEN_CLIENT) != SHEEN_CLIENT_NONE;
    const sheen_result *result = reach(query, has_client ? SHEEN_GOAL_SPIRV : SHEEN_GOAL_LINK);
    answer_compilation(&query->json, result);
    const sheen_module *module;
    for (size_t i = 0; (module = sheen_result_module(result, i)); i++)
        give_module(sheen_stage_suffix(module->stage), module->words, module->word_count);
}

static void inspect(Query *query)
{
    bool preprocesses = query->request.preprocesses || sheen_get(query->command.options, SHEEN_PRINT_TOKENS);
    sheen_text text = preprocesses                                           ? SHEEN_TEXT_PREPROCESSED
                      : sheen_get(query->command.options, SHEEN_TRACE_PARSE) ? SHEEN_TEXT_TRACE
                                                                             : SHEEN_TEXT_SOURCE_TREE;
    const sheen_result *result = reach(query, preprocesses ? SHEEN_GOAL_PREPROCESS : SHEEN_GOAL_CHECK);
    json_string(&query->json, "text", sheen_result_text(result, text, 0, NULL));
}

static void list(Query *query)
{
    Text module = query->texts[FIXED_TEXTS + SHADER_TEXT];
    const uint32_t *words =
        memcpy(arena_allocate_raw(&query->command.arena, module.length + 1), module.bytes, module.length);
    const sheen_result *result = hold(query, sheen_list_spirv(words, module.length / sizeof *words));
    json_string(&query->json, "text", sheen_result_text(result, SHEEN_TEXT_LISTING, 0, NULL));
}

static void analyze(Query *query)
{
    sheen_set(query->command.options, SHEEN_INDEX, true);
    answer_index(&query->json, reach(query, SHEEN_GOAL_CHECK));
}

static void outline(Query *query)
{
    answer_regions(&query->json, hold(query, sheen_outline(query->shaders->text, query->shaders->length)));
}

static void complete(Query *query)
{
    const sheen_result *result =
        hold(query, sheen_complete(query->shaders, query->texts[PLACE_FILE].bytes, query->offset));
    const sheen_completion *completion = sheen_result_completion(result);
    answer_completion(&query->json, completion ? completion : &(sheen_completion){0});
}

static void find_references(Query *query)
{
    answer_places(&query->json,
                  hold(query, sheen_find_references(query->shaders, query->shader_count,
                                                    query->texts[PLACE_FILE].bytes, query->offset)));
}

static void rename_all(Query *query)
{
    const sheen_result *result =
        hold(query, sheen_rename(query->shaders, query->shader_count, query->texts[PLACE_FILE].bytes,
                                 query->offset, query->texts[NEW_NAME].bytes));
    answer_outcome(&query->json, result);
    answer_places(&query->json, result);
}

static void answer(Command *command)
{
    static const struct {
        const char *name;
        void (*perform)(Query *);
    } operations[] = {{"compile", compile},
                      {"inspect", inspect},
                      {"list", list},
                      {"analyze", analyze},
                      {"outline", outline},
                      {"complete", complete},
                      {"references", find_references},
                      {"rename", rename_all}};
    Query *query = (Query *)command;
    read_options(query);
    read_shaders(query);
    Buffer text = {.arena = &command->arena};
    query->json = (Json){&text, .is_compact = true};
    json_begin_object(&query->json, NULL);
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        if (text_is(operations[i].name, query->texts[OPERATION].bytes))
            operations[i].perform(query);
    json_end_object(&query->json);
    give_answer(text.bytes, text.length);
}

/* Gives an answer or a refusal, unless memory runs out. */
EXPORTED(query) void run_query(const Text *texts, size_t text_count, size_t shader_count, size_t offset);

void run_query(const Text *texts, size_t text_count, size_t shader_count, size_t offset)
{
    Query query = {{"sheen", SHEEN_DIALECT_GLSLANG}, texts, text_count, shader_count, offset};
    Command *command = &query.command;
    command_do(command, answer);
    const Buffer *said = command->errors.length ? &command->errors : &command->output;
    if (said->length)
        give_refusal(said->bytes, said->length);
    arena_release(&command->arena);
}
