#include "driver/server/builds.h"

#include "driver/server/survey.h"

/* Which builds read a file. */

static bool is_commanded(Build build)
{
    return build.recipe && build.recipe->inputs.count;
}

/* #version can stand only in a shader's own text. */
bool is_shader(Server *server, File *file)
{
    Recipes recipes = recipes_of(server, file);
    if (recipes.count && recipes.items[0]->inputs.count)
        return true;
    outline_file(server, file);
    return file->contents.has_version || !is_included(server, file);
}

void add_own_builds(Server *server, File *shader, Builds *builds)
{
    Recipes recipes = recipes_of(server, shader);
    FOR_EACH (const Recipe *, recipe, recipes)
        VECTOR_PUSH(&server->arena, *builds, (Build){shader, *recipe});
    if (!recipes.count)
        VECTOR_PUSH(&server->arena, *builds, (Build){shader});
}

/* Shaders that are open come first. One that no command names may need flags that are not known, so it counts
 * only if none has a command. */
Builds builds_of(Server *server, File *file)
{
    Builds found = {0}, builds = {0};
    Files includers = is_shader(server, file) ? (Files){0} : follow_links(server, file, true);
    for (int is_open = true; is_open >= 0; is_open--)
        FOR_EACH (File *const, includer, includers)
            if (*includer != file && ((*includer)->document != NULL) == is_open &&
                is_shader(server, *includer))
                add_own_builds(server, *includer, &found);
    FOR_EACH (const Build, build, found)
        if (is_commanded(*build))
            VECTOR_PUSH(&server->arena, builds, *build);
    builds = builds.count ? builds : found;
    if (!builds.count)
        add_own_builds(server, file, &builds);
    return builds;
}

const char *build_label(Server *server, Build build, const Build *other)
{
    Buffer label = {.arena = &server->arena};
    buffer_add(&label, path_file_name(build.shader->path));
    Words others =
        other && other->recipe && other->shader == build.shader ? other->recipe->macros : (Words){0};
    for (uint32_t i = 0; build.recipe && i < build.recipe->macros.count; i++) {
        bool is_shared = false;
        FOR_EACH (const char *, flag, others)
            is_shared |= text_is(*flag, build.recipe->macros.items[i]);
        if (!is_shared)
            buffer_format(&label, " %s", build.recipe->macros.items[i]);
    }
    return buffer_text(&label);
}

/* Includes. */

typedef struct Includes {
    Server *server;
    IncludeSearch search;
    const char *folder;
    bool tries_workspace;
} Includes;

static bool give_file(const File *file, sheen_include *include)
{
    if (file) {
        include->name = file->path;
        include->text = file->contents.text;
        include->length = file->contents.length;
    }
    return file;
}

static bool open_include(void *user, const char *path, sheen_include *include)
{
    const Includes *includes = user;
    Server *server = includes->server;
    return give_file(
        find_file(server, includes->folder ? path_in(&server->arena, includes->folder, path) : path),
        include);
}

static bool find_include(void *user, sheen_include *include)
{
    Includes *includes = user;
    return include_search_find(&includes->search, include) ||
           (includes->tries_workspace &&
            give_file(find_in_workspace(includes->server, include->requested, include->includer), include));
}

static void install_includes(Server *server, const Recipe *recipe, sheen_options *options)
{
    Includes *includes =
        COPY(&server->arena, Includes, (&(Includes){server, {&server->arena}, .tries_workspace = !recipe}));
    includes->search.open = open_include;
    includes->search.user = includes;
    if (recipe) {
        includes->search.is_glslc = recipe->is_glslc;
        includes->search.folders = recipe->folders;
        includes->search.named = recipe->named;
        includes->folder = recipe->folder;
    }
    sheen_set_include_callback(options, find_include, includes);
}

/* Compiling. */

static sheen_stage stated_stage(const Recipe *recipe, const File *shader)
{
    for (uint32_t i = 0; recipe && i < recipe->inputs.count; i++)
        if (recipe->inputs.items[i].path == shader->path)
            return recipe->inputs.items[i].stage;
    return recipe ? recipe->stage : SHEEN_STAGE_NONE;
}

Setup set_up(Server *server, Build build)
{
    const Recipe *recipe = build.recipe && build.recipe->options ? build.recipe : NULL;
    File *shader = build.shader;
    if (!shader->document)
        find_file(server, shader->path);
    sheen_options *options = hold_options(server, recipe ? sheen_options_clone(recipe->options)
                                                         : sheen_options_create(SHEEN_DIALECT_GLSLANG));
    /* Units of one stage are linked only as the command has them, all together. */
    bool links = recipe && recipe->links && (recipe->is_glslc || recipe->inputs.count <= 1) &&
                 !sheen_get(options, SHEEN_NO_LINK);
    sheen_set(options, SHEEN_GOAL, links ? SHEEN_GOAL_LINK : SHEEN_GOAL_CHECK);
    static const uint8_t on[] = {SHEEN_STRICT, SHEEN_ALL_WARNINGS},
                         off[] = {SHEEN_PRINT_TREES,       SHEEN_PRINT_BUILTINS, SHEEN_PRINT_TOKENS,
                                  SHEEN_TRACE_PARSE,       SHEEN_REFLECT,        SHEEN_REFLECT_JSON,
                                  SHEEN_WARNINGS_AS_ERRORS};
    for (size_t i = 0; i < COUNT_OF(on); i++)
        sheen_set(options, on[i], true);
    for (size_t i = 0; i < COUNT_OF(off); i++)
        sheen_set(options, off[i], false);
    sheen_set(options, SHEEN_MESSAGE_FORMAT, SHEEN_MESSAGES_GCC);
    install_includes(server, recipe, options);

    sheen_stage stage = stated_stage(recipe, shader);
    Setup setup = {{stage == SHEEN_STAGE_NONE ? guess_stage(server, shader) : stage, shader->path,
                    shader->contents.text, shader->contents.length, options},
                   options,
                   recipe ? recipe->folders : (Words){0},
                   !recipe};
    if (!recipe || recipe->leaves_target)
        guess_target(server, shader, &setup);
    return setup;
}

sheen_result *compile(Server *server, const Setup *setup)
{
    return hold_result(server, sheen_compile_in(server->workspace, setup->options, &setup->source, 1));
}

Analysis analyze_variant(Server *server, Builds builds, uint32_t variant, bool with_index)
{
    Analysis analysis = {builds.items[variant], set_up(server, builds.items[variant]), .variant = variant};
    Setup *setup = &analysis.setup;
    if (with_index) {
        drop_result(server, setup->checked);
        setup->checked = NULL;
        sheen_set(setup->options, SHEEN_INDEX, true);
    }
    analysis.result = setup->checked ? setup->checked : compile(server, setup);
    return analysis;
}

bool reads_file(const Analysis *analysis, const File *file)
{
    const char *path;
    for (size_t i = 0; (path = sheen_result_include(analysis->result, i)); i++)
        if (text_is(path, file->path))
            return true;
    return analysis->build.shader == file;
}

/* An #include may be in a group that is skipped, or find another file. If it is always so, the file is alone.
 */
Analysis analyze(Server *server, File *file, bool with_index)
{
    Builds builds = builds_of(server, file);
    uint32_t first = file->document ? file->document->variant : 0;
    for (uint32_t i = 0; i < builds.count; i++) {
        Analysis analysis = analyze_variant(server, builds, (first + i) % builds.count, with_index);
        if (reads_file(&analysis, file)) {
            if (file->document)
                file->document->variant = analysis.variant;
            return analysis;
        }
        drop_result(server, analysis.result);
    }
    builds.count = 0;
    add_own_builds(server, file, &builds);
    return analyze_variant(server, builds, 0, with_index);
}

const sheen_region *inactive_region_at(const sheen_result *result, const File *file, size_t offset)
{
    const sheen_region *region;
    for (size_t i = 0; (region = sheen_result_region(result, i)); i++)
        if (region->span.start <= offset && offset < region->span.end && is_in_file(region->span, file))
            break;
    return region;
}

Analysis analyze_at(Server *server, File *file, size_t offset)
{
    Analysis shown = analyze(server, file, true);
    const sheen_region *region = inactive_region_at(shown.result, file, offset);
    Document unopened = {0}, *document = file->document ? file->document : &unopened;
    if (!region || (document->unbuilt.start <= offset && offset < document->unbuilt.end))
        return shown;
    sheen_span unbuilt = region->span;
    Builds builds = builds_of(server, file);
    for (uint32_t i = 0; i < builds.count; i++) {
        Analysis other = analyze_variant(server, builds, (document->other_variant + i) % builds.count, true);
        region = inactive_region_at(other.result, file, offset);
        if (!region && reads_file(&other, file)) {
            document->other_variant = other.variant;
            return other;
        }
        if (region)
            unbuilt = (sheen_span){NULL, MAXIMUM(unbuilt.start, region->span.start),
                                   MINIMUM(unbuilt.end, region->span.end)};
        drop_result(server, other.result);
    }
    document->unbuilt = unbuilt;
    return shown;
}
