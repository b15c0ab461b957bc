/* The lists of commands: compile_commands.json (clang's JSON Compilation Database), what sheen_add_shaders()
 * records, and the flags file. */
#include "driver/server/builds.h"
#include "driver/server/survey.h"

#include <json-c/json.h>

typedef struct Database {
    const char *path;
    Stamp stamp;
    uint32_t stamped_in;
    Arena arena;
    VECTOR(Recipe *) recipes;
    Map by_file; /* to Recipes */
    Words inputs;
} Database;

static void add_recipe(Server *server, Database *database, Recipe recipe)
{
    Recipe *kept = COPY(&database->arena, Recipe, &recipe);
    VECTOR_PUSH(&database->arena, database->recipes, kept);
    FOR_EACH (Input, input, kept->inputs) {
        File *file = file_with_path(server, input->path);
        input->path = file->path;
        void **slot = map_slot(&database->arena, &database->by_file, file);
        if (!*slot) {
            *slot = NEW(&database->arena, Recipes);
            VECTOR_PUSH(&database->arena, database->inputs, file->path);
        }
        VECTOR_PUSH(&database->arena, *(Recipes *)*slot, kept);
    }
}

/* compile_commands.json */

static bool is_program(const char *word, const char *program)
{
    const char *name = path_file_name(word);
    return text_starts_with(name, program) &&
           (!name[strlen(program)] || text_is_in_any_case(name + strlen(program), ".exe"));
}

static bool is_compiler(const char *word)
{
    return is_program(word, "glslc") || is_program(word, "glslang") || is_program(word, "glslangValidator") ||
           is_program(word, "sheen");
}

static bool ends_command(const char *word)
{
    return text_is(word, "&&") || text_is(word, ";") || text_is(word, "||") || text_is(word, "|") ||
           *word == '>' || text_starts_with(word, "2>");
}

/* The compiler may follow a launcher, and another command may follow it. A C compiler's flags end the search.
 */
static void add_command(Server *server, Database *database, const char *folder, const char *file, Words words)
{
    uint32_t first = 0;
    while (first < words.count && !is_compiler(words.items[first]) && !text_is(words.items[first], "-o") &&
           !text_is(words.items[first], "-I"))
        first++;
    if (first == words.count || !is_compiler(words.items[first]))
        return;
    Words flags = {words.items + first + 1};
    while (first + 1 + flags.count < words.count && !ends_command(flags.items[flags.count]))
        flags.count++;
    Recipe recipe = read_recipe(server, &database->arena, database->path, folder,
                                is_program(words.items[first], "glslc"), flags);
    if (!recipe.inputs.count && file)
        VECTOR_PUSH(&database->arena, recipe.inputs,
                    (Input){path_in(&server->arena, folder, file), recipe.stage});
    recipe.leaves_target = false;
    add_recipe(server, database, recipe);
}

static const char *text_or_null(Value *root, const char *pointer)
{
    Value *value = value_at(root, pointer);
    return json_object_is_type(value, json_type_string) ? json_object_get_string(value) : NULL;
}

static void read_entry(Server *server, Database *database, const char *own_folder, Value *entry)
{
    const char *command = text_or_null(entry, "/command"), *folder = text_or_null(entry, "/directory");
    Words words = {0};
    for (size_t i = 0; item_at(entry, "/arguments", i); i++)
        VECTOR_PUSH(&server->arena, words, json_object_get_string(item_at(entry, "/arguments", i)));
    /* Most entries are for C and C++. */
    if (!words.count && command && (strstr(command, "glsl") || strstr(command, "sheen")))
        words = split_words(server, command, strlen(command));
    add_command(server, database, path_in(&server->arena, own_folder, folder ? folder : "."),
                text_or_null(entry, "/file"), words);
}

static void read_json(Server *server, Database *database, const File *file)
{
    enum json_tokener_error error = json_tokener_success;
    Value *list = json_tokener_parse_verbose(file->contents.text, &error);
    const char *own_folder = path_parent(&server->arena, file->path);
    if (!json_object_is_type(list, json_type_array))
        show_warning(server, WARNING_BAD_DATABASE, file->path,
                     list ? "it is no array" : json_tokener_error_desc(error));
    else
        for (size_t i = 0; i < json_object_array_length(list); i++)
            read_entry(server, database, own_folder, json_object_array_get_idx(list, i));
    json_object_put(list);
}

/* From sheen_add_shaders(): a line for each flag, the line "--", and a line for each shader. CMake can escape
 * nothing that a generator expression gives, and lines need no escapes. */
static void read_lines(Server *server, Database *database, const File *file)
{
    Words flags = {0};
    bool is_past_flags = false;
    for (const char *at = file->contents.text; *(at += strspn(at, "\r\n")); at += strcspn(at, "\r\n")) {
        const char *line = arena_copy_text(&server->arena, at, strcspn(at, "\r\n"));
        if (!is_past_flags && text_is(line, "--")) {
            is_past_flags = true;
            continue;
        }
        VECTOR_PUSH(&server->arena, flags, line);
        if (!is_past_flags)
            continue;
        add_command(server, database, path_parent(&server->arena, file->path), line, flags);
        flags.count--;
    }
}

/* Loading. */

static void load_database(Server *server, Database *database)
{
    Stamp stamp = path_stamp(database->path);
    database->stamped_in = server->turn;
    if (memcmp(&stamp, &database->stamp, sizeof stamp) == 0)
        return;
    FOR_EACH (Recipe *, recipe, database->recipes)
        sheen_options_destroy((*recipe)->options);
    arena_release(&database->arena);
    *database = (Database){database->path, stamp, server->turn, .arena.out_of_memory = &server->leave};
    forget_includers(server);
    File *file = find_file(server, database->path);
    if (!file)
        return;
    if (text_is(path_suffix(file->path), "json"))
        read_json(server, database, file);
    else
        read_lines(server, database, file);
    if (!file->document)
        forget_text(file);
}

void load_databases(Server *server)
{
    const Survey *survey = survey_of(server);
    for (uint32_t i = 0; i < survey->databases.count && !survey->has_databases; i++) {
        const char *path = file_with_path(server, survey->databases.items[i])->path;
        bool is_known = false;
        FOR_EACH (Database *, database, server->databases)
            is_known |= (*database)->path == path;
        if (!is_known)
            VECTOR_PUSH(&server->lasting, server->databases,
                        COPY(&server->lasting, Database, &(Database){path}));
    }
    server->survey->has_databases = true;
    FOR_EACH (Database *, database, server->databases)
        if ((*database)->stamped_in != server->turn)
            load_database(server, *database);
}

Words commanded_paths(Server *server)
{
    Words paths = {0};
    FOR_EACH (Database *, database, server->databases)
        FOR_EACH (const char *, path, (*database)->inputs)
            VECTOR_PUSH(&server->arena, paths, *path);
    return paths;
}

/* The flags file holds glslang's flags, or the word `glslc` and that program's. */
static const Recipe *read_flags_file(Server *server, const File *file, const char *folder)
{
    Words flags = split_words(server, file->contents.text, file->contents.length);
    bool names_program = flags.count && is_compiler(*flags.items);
    bool is_glslc = names_program && is_program(*flags.items, "glslc");
    flags = names_program ? (Words){flags.items + 1, flags.count - 1} : flags;
    Recipe recipe = read_recipe(server, &server->arena, file->path, folder, is_glslc, flags);
    hold_options(server, recipe.options);
    recipe.inputs.count = 0;
    return COPY(&server->arena, Recipe, &recipe);
}

/* That of the nearest folder, which is kept for the turn. */
static const Recipe *flags_for(Server *server, const char *folder)
{
    if (!folder)
        return NULL;
    const Name *name = name_table_intern(&server->arena, &server->folders, folder, strlen(folder));
    const Recipe **known = map_find(&server->flags_by_folder, name);
    if (known)
        return *known;
    const File *file = find_file(server, path_in(&server->arena, folder, FLAGS_FILE_NAME));
    const Recipe *recipe =
        file ? read_flags_file(server, file, folder) : flags_for(server, path_parent(&server->arena, folder));
    *map_slot(&server->arena, &server->flags_by_folder, name) =
        (void *)COPY(&server->arena, const Recipe *, (const void *)&recipe);
    return recipe;
}

Recipes recipes_of(Server *server, const File *file)
{
    load_databases(server);
    Recipes all = {0};
    FOR_EACH (Database *, database, server->databases) {
        const Recipes *recipes = map_find(&(*database)->by_file, file);
        for (uint32_t i = 0; recipes && i < recipes->count; i++)
            VECTOR_PUSH(&server->arena, all, recipes->items[i]);
    }
    const Recipe *flags = all.count ? NULL : flags_for(server, path_parent(&server->arena, file->path));
    if (flags)
        VECTOR_PUSH(&server->arena, all, flags);
    return all;
}
