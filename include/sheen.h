/* sheen: a GLSL and ESSL compiler, as a library for C and C++.
 *
 *     sheen_source source = {SHEEN_STAGE_FRAGMENT, "tint.frag", text, strlen(text), NULL};
 *     sheen_result *result = sheen_compile(NULL, &source, 1);
 *     if (sheen_result_status(result) == SHEEN_OK)
 *         use(sheen_result_module(result, 0));
 *     else
 *         fputs(sheen_result_text(result, SHEEN_TEXT_LOG, 0, NULL), stderr);
 *     sheen_result_destroy(result);
 *
 * There is nothing to initialise and no shared state: any number of threads may compile at once,
 * even with one sheen_options, so long as none changes it. The library never exits, prints or
 * touches a file, and it copies every string that it keeps.
 *
 * Running out of memory needs one check, at the end. A null result reads as one whose status is
 * SHEEN_OUT_OF_MEMORY, and options that could not be stored give such a result when they are used.
 *
 * Later releases add enumerators at the ends of these lists, and renumber none. */
#ifndef SHEEN_H
#define SHEEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SHEEN_VERSION "0.1.0"

#ifndef SHEEN_API
#if defined(__GNUC__) && !defined(_WIN32)
#define SHEEN_API __attribute__((visibility("default")))
#else
#define SHEEN_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The SHEEN_VERSION of the library that is loaded. */
SHEEN_API const char *sheen_version(void);

/* Stages. */

typedef enum sheen_stage {
    SHEEN_STAGE_NONE = -1,
    SHEEN_STAGE_VERTEX,
    SHEEN_STAGE_TESS_CONTROL,
    SHEEN_STAGE_TESS_EVALUATION,
    SHEEN_STAGE_GEOMETRY,
    SHEEN_STAGE_FRAGMENT,
    SHEEN_STAGE_COMPUTE,
    SHEEN_STAGE_RAY_GENERATION,
    SHEEN_STAGE_INTERSECTION,
    SHEEN_STAGE_ANY_HIT,
    SHEEN_STAGE_CLOSEST_HIT,
    SHEEN_STAGE_MISS,
    SHEEN_STAGE_CALLABLE,
    SHEEN_STAGE_TASK,
    SHEEN_STAGE_MESH
} sheen_stage;

/* A stage's file suffix, such as "frag"; null if there is no such stage. */
SHEEN_API const char *sheen_stage_suffix(sheen_stage stage);

/* What messages call it, such as "fragment"; or null. */
SHEEN_API const char *sheen_stage_title(sheen_stage stage);

/* The stage with this suffix in any letter case, or SHEEN_STAGE_NONE. */
SHEEN_API sheen_stage sheen_stage_with_suffix(const char *suffix);

/* The same in lower case only, but it also knows the names of `#pragma shader_stage`, such as "fragment". */
SHEEN_API sheen_stage sheen_stage_with_name(const char *name);

/* Options. */

typedef struct sheen_options sheen_options;

/* Whose bytes, messages and default limits to reproduce. */
typedef enum sheen_dialect { SHEEN_DIALECT_GLSLANG, SHEEN_DIALECT_GLSLC } sheen_dialect;

typedef enum sheen_goal {
    SHEEN_GOAL_PREPROCESS, /* SHEEN_TEXT_PREPROCESSED of each source */
    SHEEN_GOAL_CHECK,      /* each source on its own */
    SHEEN_GOAL_LINK,       /* all sources as one program */
    SHEEN_GOAL_SPIRV       /* that, and a module for each stage */
} sheen_goal;

typedef enum sheen_client { SHEEN_CLIENT_NONE, SHEEN_CLIENT_VULKAN, SHEEN_CLIENT_OPENGL } sheen_client;

typedef enum sheen_profile {
    SHEEN_PROFILE_NONE,
    SHEEN_PROFILE_CORE,
    SHEEN_PROFILE_COMPATIBILITY,
    SHEEN_PROFILE_ES
} sheen_profile;

/* In all but the first, one run finds every independent mistake, in plainer words and with notes. */
typedef enum sheen_message_format {
    SHEEN_MESSAGES_DIALECT, /* as glslang or glslc prints them */
    SHEEN_MESSAGES_GCC,     /* FILE:LINE:COLUMN: error: TEXT [NAME] */
    SHEEN_MESSAGES_RICH     /* that, and the source line with marks */
} sheen_message_format;

typedef enum sheen_optimization {
    SHEEN_OPTIMIZE_NOTHING,
    SHEEN_OPTIMIZE_SIZE,
    SHEEN_OPTIMIZE_SPEED
} sheen_optimization;

typedef enum sheen_tree_format { SHEEN_TREE_TEXT, SHEEN_TREE_JSON, SHEEN_TREE_DOT } sheen_tree_format;

/* Reads a version and its profile, such as "450" or "310es". Fails if there is no such version. */
SHEEN_API bool sheen_parse_version(const char *text, int *version, sheen_profile *profile);

/* Each is a switch that starts at 0, unless it says otherwise. The flags named are glslang's. */
typedef enum sheen_setting {
    SHEEN_GOAL,           /* a sheen_goal; starts at SHEEN_GOAL_SPIRV */
    SHEEN_CLIENT,         /* a sheen_client; starts at SHEEN_CLIENT_VULKAN */
    SHEEN_VULKAN_VERSION, /* 10 (the start) to 14, for 1.0 to 1.4 */
    SHEEN_SPIRV_VERSION,  /* 10 to 16; 0 for the highest that the Vulkan version promises */
    SHEEN_GENERATOR,      /* the module's generator word; starts at the dialect's */

    SHEEN_DEFAULT_VERSION,  /* where there is no #version; starts at 100, or 110 for glslc */
    SHEEN_DEFAULT_PROFILE,  /* a sheen_profile, for SHEEN_FORCE_VERSION */
    SHEEN_FORCE_VERSION,    /* those two beat #version, with a warning */
    SHEEN_OVERRIDE_VERSION, /* --glsl-version: a number that silently replaces #version's */
    SHEEN_STAGE_PRAGMA,     /* `#pragma shader_stage` beats a source's stage (glslc's dialect) */
    SHEEN_FORWARD_COMPATIBLE,
    SHEEN_RELAXED_VULKAN, /* -R */
    SHEEN_STRICT,         /* make no module of an invalid shader, even where its meaning is evident */

    SHEEN_MESSAGE_FORMAT,     /* a sheen_message_format */
    SHEEN_COLOUR,             /* a terminal's colours, in the rich format */
    SHEEN_ALL_ERRORS,         /* -C; starts on for glslc */
    SHEEN_RELAXED_ERRORS,     /* -r */
    SHEEN_SUPPRESS_WARNINGS,  /* -w */
    SHEEN_ALL_WARNINGS,       /* -Wall: also those that glslang lacks */
    SHEEN_WARNINGS_AS_ERRORS, /* a warning fails the compilation */
    SHEEN_ENHANCED_MESSAGES,  /* --enhanced-msgs */
    SHEEN_ERROR_COLUMNS,      /* --error-column */
    SHEEN_NUMBERED_SOURCES,   /* messages say 0:LINE instead of NAME:LINE */
    SHEEN_ABSOLUTE_PATHS,     /* they put SHEEN_WORKING_DIRECTORY before relative names */
    SHEEN_PRINT_TREES,        /* -i */
    SHEEN_TREE_FORMAT,        /* a sheen_tree_format, for SHEEN_TEXT_SOURCE_TREE */
    SHEEN_PRINT_BUILTINS,     /* --dump-builtin-symbols: they follow each source's log */
    SHEEN_PRINT_TOKENS,       /* SHEEN_TEXT_PREPROCESSED is a line for each token */
    SHEEN_TRACE_PARSE,        /* make SHEEN_TEXT_TRACE */
    SHEEN_TIME_PASSES,        /* make SHEEN_TEXT_TIMES */

    SHEEN_NO_LINK,                    /* --no-link: a module for each source, its functions exported */
    SHEEN_KEEP_UNCALLED,              /* --keep-uncalled */
    SHEEN_VALIDATE_IO,                /* --validate-io */
    SHEEN_LINK_TIME_OPTIMIZATION,     /* --lto */
    SHEEN_AUTO_BINDINGS,              /* --auto-map-bindings */
    SHEEN_AUTO_LOCATIONS,             /* --auto-map-locations */
    SHEEN_BINDINGS_PER_RESOURCE_TYPE, /* --bindings-per-resource-type */
    SHEEN_RELAX_BINDING_LIMITS,       /* --relax-set-binding-limits */
    SHEEN_UNIFORM_LOCATION_BASE,      /* --uniform-base: a number */
    SHEEN_DEFAULT_BLOCK_SET,          /* a number, or -1 (the start) for none */
    SHEEN_DEFAULT_BLOCK_BINDING,      /* likewise */
    SHEEN_COUNTER_BLOCK_SET,          /* likewise */

    SHEEN_AUTO_SAMPLED_TEXTURES, /* --auto-sampled-textures */
    SHEEN_DISCARD_IS_TERMINATE,  /* --discard-is-terminate */
    SHEEN_INVERT_Y,              /* --invert-y */
    SHEEN_NAN_CLAMP,             /* --nan-clamp */
    SHEEN_NO_STORAGE_FORMAT,     /* --no-storage-format */
    SHEEN_HLSL_OFFSETS,          /* --hlsl-offsets */
    SHEEN_HLSL_IO_MAPPING,       /* --hlsl-iomap */
    SHEEN_HLSL_POSITION_W,       /* --hlsl-dx-position-w: only recorded in debug information */
    SHEEN_DEBUG_LINES,           /* -g */
    SHEEN_DEBUG_INFORMATION,     /* -gV */
    SHEEN_DEBUG_SOURCE,          /* with it, -gVS */
    SHEEN_STRIP_DEBUG,           /* -g0 */

    SHEEN_REFLECT,           /* make SHEEN_TEXT_REFLECTION, shaped by the SHEEN_REFLECT_ switches */
    SHEEN_REFLECT_JSON,      /* make SHEEN_TEXT_REFLECTION_JSON */
    SHEEN_REFLECT_INTERFACE, /* make what sheen_result_variable() gives */
    SHEEN_REFLECT_STRICT_ARRAY_SUFFIX,
    SHEEN_REFLECT_BASIC_ARRAY_SUFFIX,
    SHEEN_REFLECT_INTERMEDIATE_IO,
    SHEEN_REFLECT_SEPARATE_BUFFERS,
    SHEEN_REFLECT_ALL_BLOCK_VARIABLES,
    SHEEN_REFLECT_UNWRAP_IO_BLOCKS,
    SHEEN_REFLECT_ALL_IO_VARIABLES,
    SHEEN_REFLECT_SHARED_STD140_UBO,
    SHEEN_REFLECT_SHARED_STD140_SSBO,

    SHEEN_OPTIMIZATION,      /* a sheen_optimization: -Os, -O. In glslc's dialect it strips names, as there */
    SHEEN_PRESERVE_BINDINGS, /* with it, -fpreserve-bindings: resources stay though nothing uses them */
    SHEEN_MAX_ID_BOUND, /* with it, -fmax-id-bound: a module with a larger bound is an error; 0 for none */

    SHEEN_VULKAN_SEMANTICS, /* the value of the macro VULKAN, or 0 for none; -1 (the start) follows the client
                             */
    SHEEN_OPENGL_SEMANTICS, /* likewise, of GL_SPIRV */

    SHEEN_ONE_MODULE, /* --one-module: it has an entry point for each stage, and counts as the first stage's
                       */

    SHEEN_INDEX /* make the index for editors; messages are then as in SHEEN_MESSAGES_GCC, at the least */
} sheen_setting;

/* Each starts null. */
typedef enum sheen_text_setting {
    SHEEN_ENTRY_POINT,        /* -e: its name in the module, if the next is set too */
    SHEEN_SOURCE_ENTRY_POINT, /* --source-entrypoint: its name in the source */
    SHEEN_DEFAULT_BLOCK_NAME,
    SHEEN_COUNTER_BLOCK_NAME,
    SHEEN_WORKING_DIRECTORY, /* SHEEN_DEBUG_INFORMATION records these three, if it has the command line */
    SHEEN_COMMAND_LINE,
    SHEEN_COMPILER_NAME,
    SHEEN_DEBUG_FILE,      /* what debug information records in place of the source's name, */
    SHEEN_DEBUG_TEXT,      /* of its text, */
    SHEEN_DEBUG_PROCESSES, /* and of the options, with a line for each OpModuleProcessed */
    SHEEN_ENTRY_POINTS /* --entry-points: functions of a compute shader in place of main, apart by commas */
} sheen_text_setting;

typedef enum sheen_resource {
    SHEEN_RESOURCE_SAMPLER,
    SHEEN_RESOURCE_TEXTURE,
    SHEEN_RESOURCE_IMAGE,
    SHEEN_RESOURCE_UNIFORM_BUFFER,
    SHEEN_RESOURCE_STORAGE_BUFFER,
    SHEEN_RESOURCE_UNORDERED_ACCESS_VIEW,
    SHEEN_RESOURCE_COMBINED_SAMPLER,
    SHEEN_RESOURCE_ACCELERATION_STRUCTURE,
    SHEEN_RESOURCE_TENSOR
} sheen_resource;

typedef enum sheen_storage {
    SHEEN_STORAGE_UNIFORM,
    SHEEN_STORAGE_BUFFER,
    SHEEN_STORAGE_PUSH_CONSTANT
} sheen_storage;

/* Never null: see the note on memory above. */
SHEEN_API sheen_options *sheen_options_create(sheen_dialect dialect);
SHEEN_API sheen_options *sheen_options_clone(const sheen_options *options);
SHEEN_API void sheen_options_destroy(sheen_options *options);

/* Of the functions that change options, one given a value out of range makes later compilations
 * end with SHEEN_INVALID_ARGUMENT. */
SHEEN_API void sheen_set(sheen_options *options, sheen_setting setting, int value);
SHEEN_API int sheen_get(const sheen_options *options, sheen_setting setting);
SHEEN_API void sheen_set_text(sheen_options *options, sheen_text_setting setting, const char *text);
SHEEN_API const char *sheen_get_text(const sheen_options *options, sheen_text_setting setting);

/* Text before each source, in the order given. A definition is NAME or NAME=VALUE, as for -D. */
SHEEN_API void sheen_define(sheen_options *options, const char *definition);
SHEEN_API void sheen_undefine(sheen_options *options, const char *name);
SHEEN_API void sheen_add_preamble(sheen_options *options, const char *text);

/* A file to include before each source, after the text above. */
SHEEN_API void sheen_include_first(sheen_options *options, const char *name);

/* One more file for debug information to hold, such as one that a #line names. */
SHEEN_API void sheen_describe_file(sheen_options *options, const char *name, const char *text);

/* Reflection gives its counts and sizes for this value of a specialization constant. No module changes. */
SHEEN_API void sheen_specialize(sheen_options *options, int constant_id, int value);

/* The source is several strings in a row, as for glShaderSource(): the next begins at this offset, has the
 * next number or else this name, and counts its lines from 1. Offsets must not go down. */
SHEEN_API void sheen_split_source(sheen_options *options, size_t offset, const char *name);

/* Drops the warning with this name, as sheen_diagnostic has it. */
SHEEN_API void sheen_disable_warning(sheen_options *options, const char *name);

/* Limits have the names of a .conf file, such as "MaxDrawBuffers". These fail on an unknown one. */
SHEEN_API bool sheen_set_limit(sheen_options *options, const char *name, int value);
SHEEN_API bool sheen_get_limit(const sheen_options *options, const char *name, int *value);

/* The limits' names, in the order of a .conf file; null past the last. */
SHEEN_API const char *sheen_limit_name(size_t index);

/* Sets the limits that a .conf file names, and leaves the others. Returns the complaints about it as
 * text, empty if there are none, which lasts until the next such call or the end of the options. If that
 * begins with "Error", the file was refused, and later compilations end with SHEEN_INVALID_ARGUMENT. */
SHEEN_API const char *sheen_read_limits(sheen_options *options, const char *path, const char *text,
                                        size_t length);

/* In these, SHEEN_STAGE_NONE means every stage, and a set or binding of -1 every one or none.
 * sheen_place_resource() with a null name moves all resources to the set. */
SHEEN_API void sheen_shift_bindings(sheen_options *options, sheen_stage stage, sheen_resource resource,
                                    int set, int base);
SHEEN_API void sheen_place_resource(sheen_options *options, sheen_stage stage, const char *name, int set,
                                    int binding);
SHEEN_API void sheen_place_uniform(sheen_options *options, const char *name, int location);
SHEEN_API void sheen_set_block_storage(sheen_options *options, const char *name, sheen_storage storage);

/* Includes. Without a callback, every #include fails. */

typedef struct sheen_include {
    const char *requested; /* as written in the directive */
    const char *includer;  /* the name of the source or include that holds it */
    size_t depth;          /* 1 in a source */
    bool is_system;        /* <name> rather than "name" */

    /* The callback's answer, which must last until it is next called or sheen_compile() returns. */
    const char *name; /* what messages call the file; #pragma once goes by it too */
    const char *text; /* for a failure, optionally the reason */
    size_t length;
} sheen_include;

/* Returns whether it found the file. It runs on the thread that is compiling. */
typedef bool sheen_include_callback(void *user, sheen_include *include);

SHEEN_API void sheen_set_include_callback(sheen_options *options, sheen_include_callback *callback,
                                          void *user);

/* Compiling. */

typedef struct sheen_source {
    sheen_stage stage;
    const char *name; /* for messages and debug information; may be null */
    const char *text; /* need not be terminated */
    size_t length;
    const sheen_options *options; /* null, or options that replace the program's for this source */
} sheen_source;

typedef struct sheen_result sheen_result;

/* Sources of one stage are the units of that stage. Null options are glslang's, for Vulkan 1.0. */
SHEEN_API sheen_result *sheen_compile(const sheen_options *options, const sheen_source *sources,
                                      size_t count);

/* For a caller who compiles many shaders: a workspace keeps the memory of destroyed results for later
 * compiles, which is quicker than taking it from the system again. Threads may share one. Its memory is freed
 * once it and all its results are destroyed, in any order. Null, which creating gives if memory runs out, is
 * no workspace. */
typedef struct sheen_workspace sheen_workspace;

SHEEN_API sheen_workspace *sheen_workspace_create(void);
SHEEN_API void sheen_workspace_destroy(sheen_workspace *workspace);
SHEEN_API sheen_result *sheen_compile_in(sheen_workspace *workspace, const sheen_options *options,
                                         const sheen_source *sources, size_t count);

/* A result that holds only SHEEN_TEXT_LISTING: the module as glslang's -H shows it. */
SHEEN_API sheen_result *sheen_list_spirv(const uint32_t *words, size_t word_count);

SHEEN_API void sheen_result_destroy(sheen_result *result);

/* Results. What these return lasts until the result is destroyed. */

typedef enum sheen_status {
    SHEEN_OK,
    SHEEN_COMPILE_ERROR,
    SHEEN_LINK_ERROR,
    SHEEN_UNKNOWN_STAGE, /* a source has no stage, and no sound pragma gives it one */
    SHEEN_INVALID_ARGUMENT,
    SHEEN_OUT_OF_MEMORY
} sheen_status;

SHEEN_API sheen_status sheen_result_status(const sheen_result *result);

typedef struct sheen_module {
    sheen_stage stage;
    const uint32_t *words;
    size_t word_count;
    int workgroup_size[3]; /* of a compute, task or mesh shader, for the values of sheen_specialize() */
} sheen_module;

/* The modules in the order of their stages; null past the last. A failure has none. */
SHEEN_API const sheen_module *sheen_result_module(const sheen_result *result, size_t index);

/* Those up to SHEEN_ROLE_TENSOR are descriptors, named as in VkDescriptorType. */
typedef enum sheen_role {
    SHEEN_ROLE_SAMPLER,
    SHEEN_ROLE_COMBINED_IMAGE_SAMPLER,
    SHEEN_ROLE_SAMPLED_IMAGE,
    SHEEN_ROLE_STORAGE_IMAGE,
    SHEEN_ROLE_UNIFORM_TEXEL_BUFFER,
    SHEEN_ROLE_STORAGE_TEXEL_BUFFER,
    SHEEN_ROLE_UNIFORM_BUFFER,
    SHEEN_ROLE_STORAGE_BUFFER,
    SHEEN_ROLE_INPUT_ATTACHMENT,
    SHEEN_ROLE_ACCELERATION_STRUCTURE,
    SHEEN_ROLE_TENSOR,
    SHEEN_ROLE_PUSH_CONSTANTS,
    SHEEN_ROLE_SHADER_RECORD,
    SHEEN_ROLE_SPECIALIZATION_CONSTANT,
    SHEEN_ROLE_INPUT,
    SHEEN_ROLE_OUTPUT,
    SHEEN_ROLE_UNIFORM /* OpenGL's, outside a block */
} sheen_role;

typedef struct sheen_member sheen_member;

/* Texts and lists that do not apply are null. */
typedef struct sheen_type {
    const char *name;      /* in GLSL, of an array's elements */
    const int *dimensions; /* from the outermost; 0 is sized at run time */
    size_t dimension_count;
    const sheen_member *members; /* of a struct, a block, or the block that a reference points to */
    size_t member_count;
    int reference_alignment, referent_size; /* 0 unless it is a buffer reference */

    const char
        *image_dimension; /* "1D", "2D", "3D", "Cube", "Rect", "Buffer", "SubpassData" or "TileImageData" */
    const char *image_component; /* "float", "int", "uint" and so on */
    const char *image_format;    /* as in its layout qualifier */
    bool is_arrayed, is_multisampled, is_shadow;
} sheen_type;

/* Offsets count from the start of what holds the member. Outside memory, the offset and the size are -1. */
struct sheen_member {
    const char *name;
    sheen_type type;
    int location;
    int offset, size;
    int array_stride, matrix_stride; /* or 0 */
    bool is_row_major;
};

/* Something that a stage declares to the outside. A number that does not apply is -1. */
typedef struct sheen_variable {
    const char *name; /* of a block, its own name */
    sheen_stage stage;
    sheen_role role;
    int set, binding;
    int count; /* of descriptors; 0 where the pipeline layout decides */
    int location;
    int constant_id;
    int offset, size; /* a block's bytes, less a runtime-sized array; of push constants, the range */
    bool is_used;
    bool is_readonly, is_writeonly;
    sheen_type type;
} sheen_variable;

/* With SHEEN_REFLECT_INTERFACE, those of each stage in order; null past the last. */
SHEEN_API const sheen_variable *sheen_result_variable(const sheen_result *result, size_t index);

/* A binding of the pipeline layout, for all the stages that declare it. */
typedef struct sheen_binding {
    int set, binding;
    sheen_role role;
    uint32_t descriptor_type; /* the VkDescriptorType */
    int count;                /* 0 where the caller decides */
    uint32_t stage_flags;     /* VkShaderStageFlags */
    bool has_conflict;        /* it is used as another type too, which the next or the last one gives */
} sheen_binding;

/* Laid out as a VkPushConstantRange. */
typedef struct sheen_push_range {
    uint32_t stage_flags, offset, size;
} sheen_push_range;

/* With SHEEN_REFLECT_INTERFACE, the pipeline layout; null past the last. Bindings are in order of set and
 * number. */
SHEEN_API const sheen_binding *sheen_result_binding(const sheen_result *result, size_t index);
SHEEN_API const sheen_push_range *sheen_result_push_range(const sheen_result *result, size_t index);

/* A variable or a block that a program uses, as OpenGL and glslang's -q describe it. A number that does not
 * apply is -1, but for the strides, which are 0. */
typedef struct sheen_active {
    const char *name;
    int offset;
    int gl_type; /* such as GL_FLOAT_VEC3 */
    int size;    /* the active elements of a variable; the bytes of a block */
    int index;   /* of the block */
    int binding, location;
    unsigned stages; /* 1 << each sheen_stage */
    int member_count;
    int array_stride, top_level_array_stride, top_level_array_size;
} sheen_active;

typedef enum sheen_active_kind {
    SHEEN_ACTIVE_UNIFORMS,
    SHEEN_ACTIVE_UNIFORM_BLOCKS,
    SHEEN_ACTIVE_BUFFER_VARIABLES,
    SHEEN_ACTIVE_BUFFER_BLOCKS,
    SHEEN_ACTIVE_INPUTS,
    SHEEN_ACTIVE_OUTPUTS
} sheen_active_kind;

/* With SHEEN_REFLECT, the lists of SHEEN_TEXT_REFLECTION; null past the last. */
SHEEN_API const sheen_active *sheen_result_active(const sheen_result *result, sheen_active_kind kind,
                                                  size_t index);

/* The rest of that text, for the axes 0 to 2; otherwise 0. */
SHEEN_API int sheen_result_local_size(const sheen_result *result, int axis);
SHEEN_API int sheen_result_tile_shading_rate(const sheen_result *result, int axis);

typedef enum sheen_severity { SHEEN_NOTE, SHEEN_WARNING, SHEEN_ERROR } sheen_severity;

/* Bytes of a text as it was given, whatever #line says. `file` is the name of a source (empty if it has none)
 * or of an include; it is null for what is in no file. */
typedef struct sheen_span {
    const char *file;
    size_t start, end;
} sheen_span;

/* An edit that would mend a mistake: `text` in place of the span. */
typedef struct sheen_fix {
    const char *title;
    sheen_span span;
    const char *text;
} sheen_fix;

typedef struct sheen_diagnostic {
    sheen_severity severity;
    const char *name; /* stable, such as "undeclared-identifier" */
    const char *text;
    const char *file; /* null for one about a whole program */
    int line, column; /* from 1, in characters; the column is 0 if it has no place in the file */
    int start_line, start_column, end_line, end_column; /* the range around it; the end is just past that */
    sheen_span span;                                    /* the same range */
    const sheen_fix *fix;                               /* or null */
} sheen_diagnostic;

/* The diagnostics in the order found, each followed by its notes; null past the last. */
SHEEN_API const sheen_diagnostic *sheen_result_diagnostic(const sheen_result *result, size_t index);

/* How many of them have this severity. */
SHEEN_API size_t sheen_result_count(const sheen_result *result, sheen_severity severity);

/* The name of each file included, in the order first read; null past the last. */
SHEEN_API const char *sheen_result_include(const sheen_result *result, size_t index);

typedef enum sheen_text {
    SHEEN_TEXT_LOG, /* every diagnostic, in the SHEEN_MESSAGE_FORMAT */
    SHEEN_TEXT_LINK_LOG,
    SHEEN_TEXT_LINKED_TREE,
    SHEEN_TEXT_REFLECTION,
    SHEEN_TEXT_REFLECTION_JSON,
    SHEEN_TEXT_LISTING,
    SHEEN_TEXT_TIMES,
    SHEEN_TEXT_SOURCE_LOG, /* `index` is a source's, for these four */
    SHEEN_TEXT_SOURCE_TREE,
    SHEEN_TEXT_TRACE,
    SHEEN_TEXT_PREPROCESSED, /* empty if it failed */
    SHEEN_TEXT_MODULE_LOG    /* `index` is a module's */
} sheen_text;

/* A terminated text, empty if it was not made. `length` may be null. */
SHEEN_API const char *sheen_result_text(const sheen_result *result, sheen_text text, size_t index,
                                        size_t *length);

/* Step by step. These take further a result whose goal was SHEEN_GOAL_CHECK, and tell whether they succeeded.
 * Its options and the texts of its sources must still exist, and what has changed in those options counts for
 * the steps to come. The others need sheen_link(), which can be done once. Each adds to SHEEN_TEXT_LOG. */

SHEEN_API bool sheen_link(sheen_result *result);

/* Assigns and shifts bindings and locations. Without it, a module gets only the locations that it needs. */
SHEEN_API bool sheen_map(sheen_result *result);

/* Does what SHEEN_REFLECT asks for. */
SHEEN_API bool sheen_reflect(sheen_result *result);

/* Makes a stage's module, which becomes the result's only one; or null. SHEEN_NO_LINK needs no linking.
 * With no client it is SPIR-V 1.0 for a translator such as SPIRV-Cross, and not for a driver. */
SHEEN_API const sheen_module *sheen_generate(sheen_result *result, sheen_stage stage);

/* For editors. With SHEEN_INDEX, a result tells what each name of its first source stands for, whatever
 * errors it has. A place is the name of a file, as in a sheen_span, and an offset in it. */

typedef enum sheen_kind {
    SHEEN_KIND_VARIABLE,
    SHEEN_KIND_CONSTANT,
    SHEEN_KIND_PARAMETER,
    SHEEN_KIND_MEMBER, /* or a swizzle */
    SHEEN_KIND_FUNCTION,
    SHEEN_KIND_STRUCT,
    SHEEN_KIND_BLOCK,
    SHEEN_KIND_MACRO,
    SHEEN_KIND_FILE,    /* that is included */
    SHEEN_KIND_KEYWORD, /* these four are only completions */
    SHEEN_KIND_TYPE,
    SHEEN_KIND_LAYOUT,
    SHEEN_KIND_EXTENSION
} sheen_kind;

/* Texts that do not apply are empty. */
typedef struct sheen_declaration {
    sheen_kind kind;
    const char *name;
    const char *text;    /* in GLSL, with its types and sizes worked out: "uniform mat4 view" */
    const char *value;   /* of a constant */
    const char *layout;  /* in words: a member's offset and size, or a block's size */
    const char *comment; /* above it, or else after it, without the comment's marks */
    sheen_span place;    /* of its name; where it is defined, if it is declared more than once */
    sheen_span whole;
    sheen_span scope;                       /* in no file at global scope */
    const struct sheen_declaration *parent; /* the struct, block, function or macro that holds it; or null */
    const sheen_span *parameters;           /* in `text` */
    size_t parameter_count;
    bool is_builtin, is_readonly;
} sheen_declaration;

/* One place where a name is written. In a macro's body, it has one for each thing that it stands for. */
typedef struct sheen_use {
    sheen_span span;
    const sheen_declaration *declaration;
    const char *expansion; /* of a macro that is called here; or null */
    bool declares, writes;
} sheen_use;

typedef enum sheen_region_kind {
    SHEEN_REGION_INACTIVE,    /* whole lines that the preprocessor skips */
    SHEEN_REGION_BRACES,      /* these five come from sheen_outline() */
    SHEEN_REGION_CONDITIONAL, /* from #if or its like to the next of its group */
    SHEEN_REGION_COMMENT,     /* one, or several in a row */
    SHEEN_REGION_INCLUDE,     /* the name in an #include, with its quotation marks or brackets */
    SHEEN_REGION_WORD         /* a name or a keyword */
} sheen_region_kind;

typedef struct sheen_region {
    sheen_region_kind kind;
    sheen_span span;
} sheen_region;

/* What an editor may show at the start of an empty span. */
typedef struct sheen_hint {
    sheen_span span;
    const char *text;
    bool is_parameter; /* the name of one, before its argument; otherwise an offset or a size */
} sheen_hint;

/* Each is null past the last. Declarations are in the order met; uses in order of file and offset. */
SHEEN_API const sheen_declaration *sheen_result_declaration(const sheen_result *result, size_t index);
SHEEN_API const sheen_use *sheen_result_use(const sheen_result *result, size_t index);
SHEEN_API const sheen_region *sheen_result_region(const sheen_result *result, size_t index);
SHEEN_API const sheen_hint *sheen_result_hint(const sheen_result *result, size_t index);

/* The uses of the name that a place is in, or just after. */
SHEEN_API const sheen_use *sheen_result_use_at(const sheen_result *result, const char *file, size_t offset,
                                               size_t index);

/* A result that holds only the regions of a text, which is neither preprocessed nor parsed. */
SHEEN_API sheen_result *sheen_outline(const char *text, size_t length);

/* What may be written at a place of a shader, or of a file that it includes. Only the text before it counts.
 */
typedef struct sheen_completion {
    sheen_span word; /* as far as it is typed */
    const sheen_declaration *const *offers;
    size_t offer_count;
    const sheen_declaration *const *signatures; /* of the innermost call that is open */
    size_t signature_count, best_signature, argument;
    char include_mark; /* '"' or '<' if the word is the path of an #include, which the caller must complete */
} sheen_completion;

SHEEN_API sheen_result *sheen_complete(const sheen_source *shader, const char *file, size_t offset);

/* Null unless that function made the result. */
SHEEN_API const sheen_completion *sheen_result_completion(const sheen_result *result);

/* These two follow the name at a place through several shaders, each compiled alone with its own options: all
 * those that read the file, in all their variants. The uses of their results have no declarations. */
SHEEN_API sheen_result *sheen_find_references(const sheen_source *shaders, size_t count, const char *file,
                                              size_t offset);

/* Its uses are the spans in which to write the new name. If that would change what a shader means, there are
 * none: the status is SHEEN_COMPILE_ERROR, and a diagnostic gives the reason. */
SHEEN_API sheen_result *sheen_rename(const sheen_source *shaders, size_t count, const char *file,
                                     size_t offset, const char *name);

#ifdef __cplusplus
}
#endif

#endif
