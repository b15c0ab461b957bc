/* Commands are read by the very code that reads the command line. */
#include "driver/program/glslang.h"
#include "driver/program/glslc.h"
#include "driver/program/words.h"
#include "driver/server/builds.h"

typedef struct Study {
    Command command;
    Recipe recipe;
    Arena *arena; /* the recipe's */
    Buffer text;
    Words words;
} Study;

static const char *kept(Study *study, const char *text)
{
    return arena_copy_text(study->arena, text, strlen(text));
}

static const char *kept_path(Study *study, const char *path)
{
    return kept(study, path_in(&study->command.arena, study->command.folder, path));
}

static void keep_folders(Study *study, Words folders)
{
    FOR_EACH (const char *, folder, folders)
        VECTOR_PUSH(study->arena, study->recipe.folders, kept_path(study, *folder));
}

static void study_glslang(Study *study)
{
    Command *command = &study->command;
    Recipe *recipe = &study->recipe;
    GlslangRequest request = {0};
    glslang_read_flags(command, &request);
    FOR_EACH (const char *, path, request.limits_files)
        glslang_read_limits(command, &request, *path);
    FOR_EACH (const char *, path, request.inputs)
        VECTOR_PUSH(study->arena, recipe->inputs,
                    (Input){kept_path(study, *path), glslang_find_stage(command, &request, *path)});
    keep_folders(study, request.include_folders);
    recipe->stage = glslang_find_stage(command, &request, "");
    recipe->links = request.links;
    recipe->leaves_target = !request.inputs.count && !request.links && !request.preset;
}

static void study_glslc(Study *study)
{
    Recipe *recipe = &study->recipe;
    GlslcRequest request = {0};
    glslc_read_flags(&study->command, &request);
    FOR_EACH (const GlslcInput, input, request.inputs)
        if (!input->is_hlsl)
            VECTOR_PUSH(study->arena, recipe->inputs, (Input){kept_path(study, input->path), input->stage});
    FOR_EACH (const char *, name, request.first_includes)
        VECTOR_PUSH(study->arena, recipe->named, kept(study, *name));
    keep_folders(study, request.include_folders);
    recipe->stage = request.next_input.stage;
    recipe->links = true;
}

static void study_flags(Study *study)
{
    Command *command = &study->command;
    command->arguments = expand_argument_files(command, command->arguments);
    FOR_EACH (const char *, flag, command->arguments)
        if (text_starts_with(*flag, "-D") || text_starts_with(*flag, "-U") ||
            text_starts_with(*flag, "--target-"))
            VECTOR_PUSH(study->arena, study->recipe.macros, kept(study, *flag));
    if (study->recipe.is_glslc)
        study_glslc(study);
    else
        study_glslang(study);
}

static void split_text(Study *study)
{
    WordReader reader = word_reader(&study->command, "", &study->text);
    Words words = {0};
    while (*reader.next)
        read_line_of_words(&reader, &words);
    FOR_EACH (const char *, word, words)
        VECTOR_PUSH(study->arena, study->words, kept(study, *word));
}

/* False if the command ended itself. */
static bool try_step(Study *study, void (*step)(Study *))
{
    Command *command = &study->command;
    command->arena = (Arena){.out_of_memory = &command->leave};
    command->output = command->errors = command->report_items = (Buffer){.arena = &command->arena};
    if (setjmp(command->leave))
        return false;
    step(study);
    return command->status == EXIT_OK;
}

Recipe read_recipe(Server *server, Arena *arena, const char *origin, const char *folder, bool is_glslc,
                   Words flags)
{
    sheen_dialect dialect = is_glslc ? SHEEN_DIALECT_GLSLC : SHEEN_DIALECT_GLSLANG;
    Study study = {
        {"sheen", dialect, .arguments = flags, .folder = folder, .options = sheen_options_create(dialect)},
        {.is_glslc = is_glslc, .stage = SHEEN_STAGE_NONE},
        arena};
    Command *command = &study.command;
    study.recipe.folder = kept(&study, folder);
    if (try_step(&study, study_flags)) {
        study.recipe.options = command->options;
    } else {
        const Buffer *said = command->errors.length ? &command->errors : &command->output;
        const char *reason = arena_copy_text(&server->arena, said->bytes, said->length);
        study.recipe.fault = message_format(arena, WARNING_BAD_FLAGS, origin,
                                            arena_copy_text(&server->arena, reason, strcspn(reason, "\n")));
        sheen_options_destroy(command->options);
    }
    arena_release(&command->arena);
    return study.recipe;
}

Words split_words(Server *server, const char *text, size_t length)
{
    Study study = {{"sheen"}, .arena = &server->arena, .text.arena = &server->arena};
    buffer_add_bytes(&study.text, text, length);
    try_step(&study, split_text);
    arena_release(&study.command.arena);
    return study.words;
}
