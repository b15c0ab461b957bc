/* How a file is compiled: by which commands, or else by what can be guessed. */
#ifndef SHEEN_DRIVER_SERVER_BUILDS_H
#define SHEEN_DRIVER_SERVER_BUILDS_H

#include "driver/server/files.h"

typedef struct Input {
    const char *path;
    sheen_stage stage; /* none if the command does not say */
} Input;

/* What the flags of one command mean. */
typedef struct Recipe {
    sheen_options *options; /* null if they are faulty */
    const char *fault;      /* then, what to tell the user */
    const char *folder;     /* in which it runs */
    VECTOR(Input) inputs;
    sheen_stage stage; /* of any file */
    Words folders;     /* of -I, absolute */
    Words named;       /* by -include */
    Words macros;      /* its -D and -U, which tell it from other variants */
    bool is_glslc;
    bool links;         /* its inputs are one program */
    bool leaves_target; /* to be guessed */
} Recipe;

typedef VECTOR(const Recipe *) Recipes;

/* recipes.c */

/* Reads flags as their program would, and carries nothing out. `origin` is the file that they are from. */
Recipe read_recipe(Server *server, Arena *arena, const char *origin, const char *folder, bool is_glslc,
                   Words flags);

/* As a shell would, roughly. A faulty text gives no words. */
Words split_words(Server *server, const char *text, size_t length);

/* databases.c */

/* Reads the lists of commands that are new or have changed. */
void load_databases(Server *server);
Words commanded_paths(Server *server);

/* A file's commands. Without any, that of the nearest flags file, which has no inputs; or none. */
Recipes recipes_of(Server *server, const File *file);

/* builds.c */

/* One variant of one shader. */
typedef struct Build {
    File *shader;
    const Recipe *recipe; /* or null */
} Build;

typedef VECTOR(Build) Builds;

/* Those of the file itself, if it is a shader; and otherwise those of the shaders that may include it. */
Builds builds_of(Server *server, File *file);
bool is_shader(Server *server, File *file);
void add_own_builds(Server *server, File *shader, Builds *builds);

/* What tells it from another: "blur.comp -DRADIUS=2". */
const char *build_label(Server *server, Build build, const Build *other);

/* A build with all its settings decided. */
typedef struct Setup {
    sheen_source source;
    sheen_options *options; /* the source's */
    Words folders;
    bool is_guessed;
    bool is_fragment;      /* of a shader, which nothing is known to include */
    sheen_result *checked; /* if deciding took a compile; otherwise null */
} Setup;

Setup set_up(Server *server, Build build);
sheen_result *compile(Server *server, const Setup *setup);

/* A compile with an index, of a build that reads the file. */
typedef struct Analysis {
    Build build;
    Setup setup;
    sheen_result *result;
    uint32_t variant;
} Analysis;

Analysis analyze_variant(Server *server, Builds builds, uint32_t variant, bool with_index);

/* Of the variant that the file is shown as. */
Analysis analyze(Server *server, File *file, bool with_index);

/* The same; but where that skips the offset, of one that does not, if there is any. */
Analysis analyze_at(Server *server, File *file, size_t offset);

bool reads_file(const Analysis *analysis, const File *file);
const sheen_region *inactive_region_at(const sheen_result *result, const File *file, size_t offset);

/* guesses.c */

/* Also by the suffixes that OpenGL programs use. */
sheen_stage stage_with_suffix(const char *suffix);
sheen_stage guess_stage(Server *server, const File *file);

/* Tries targets and versions, and keeps those that give the fewest errors. */
void guess_target(Server *server, File *file, Setup *setup);

#endif
