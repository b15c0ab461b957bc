/* glslang's shaders and programs, over sheen.h. Its C functions and its C++ classes are both faces of these.
 */
#ifndef SHEEN_DRIVER_COMPATIBLE_GLSLANG_COMPILER_H
#define SHEEN_DRIVER_COMPATIBLE_GLSLANG_COMPILER_H

#include "sheen.h"

#ifdef __cplusplus
extern "C" {
#endif

/* process.c. Between the first call and the last, compilations share a workspace. */

void count_client(int change);
sheen_workspace *process_workspace(void);

/* resources.c */

enum { NUMBER_LIMIT_COUNT = 102, SWITCH_LIMIT_COUNT = 9 };

/* In the order of a .conf file. */
typedef struct Resources {
    int numbers[NUMBER_LIMIT_COUNT];
    bool switches[SWITCH_LIMIT_COUNT];
} Resources;

void apply_resources(sheen_options *options, const Resources *resources);
SHEEN_API Resources *glslang_resource(void);
SHEEN_API const Resources *glslang_default_resource(void);
SHEEN_API const char *glslang_default_resource_string(void);
SHEEN_API void glslang_decode_resource_limits(Resources *resources, const char *text);

/* shader.c */

typedef struct Header {
    const char *name; /* null or empty for a failure, whose reason is the text */
    const char *text;
    size_t length;
    void *handle; /* null if there was no answer */
} Header;

/* With no `find`, local headers come from the disk. `release` also gets the null handles. */
typedef struct Includer {
    Header (*find)(void *user, bool is_system, const char *requested, const char *includer, size_t depth);
    void (*release)(void *user, void *handle);
    void *user;
} Includer;

/* The versions are packed as Vulkan and SPIR-V do it; 0 is for what was not set. */
typedef struct Environment {
    bool is_hlsl;
    sheen_client dialect, client;
    int dialect_version;
    uint32_t client_version, spirv_version;
} Environment;

/* One reading of a shader. */
typedef struct Reading {
    const char *const *strings;
    const int *lengths;       /* null, or negative for one, if they are terminated */
    const char *const *names; /* or null */
    int count;
    const char *preamble;
    Environment environment;
    const Resources *resources;
    int default_version;
    unsigned default_profile;
    bool forces_version, is_forward_compatible;
    unsigned messages;
    Includer includer;
} Reading;

typedef struct Shader Shader;

Shader *shader_create(sheen_stage stage);
void shader_destroy(Shader *shader);

/* These also record for debug information what the reference does. A set of -1 is every one. */
void shader_set(Shader *shader, sheen_setting setting, int value);
void shader_set_text(Shader *shader, sheen_text_setting setting, const char *text);
void shader_shift(Shader *shader, sheen_resource resource, int set, int base);
void shader_place_resources(Shader *shader, const char *const *words, size_t count);
void shader_place_uniform(Shader *shader, const char *name, int location);
void shader_set_block_storage(Shader *shader, const char *name, sheen_storage storage);
void shader_add_process(Shader *shader, const char *process);
void shader_add_source_text(Shader *shader, const char *text, size_t length);

/* Null after an error. The text lasts until the next reading. */
const char *shader_preprocess(Shader *shader, const Reading *reading);
bool shader_parse(Shader *shader, const Reading *reading);
const char *shader_log(const Shader *shader);
const char *shader_tree(const Shader *shader);

/* program.c */

typedef struct Program Program;

/* Laid out as both interfaces have it. */
typedef struct Generation {
    bool debug_lines, strip_debug;
    bool optimizer_is_off, optimize_size, optimize_speed;
    bool disassemble, validate;
    bool debug_information, debug_source;
    bool compile_only;
    bool allow_more_ids;
    const char *compiler, *command_line, *working_directory;
} Generation;

/* It lasts until the next is generated. A failure has no words. */
typedef struct Generated {
    const uint32_t *words;
    size_t word_count;
    const char *messages;
} Generated;

Program *program_create(void);
void program_destroy(Program *program);
void program_add(Program *program, Shader *shader);

/* The first shader of a stage, or null. */
Shader *program_shader(const Program *program, sheen_stage stage);

bool program_link(Program *program, unsigned messages);
bool program_map(Program *program);

/* For a caller's own way of mapping, which would need the reference's tree. Returns false. */
bool program_refuse_mapper(Program *program);

/* Null if it cannot be done, or has been. */
const sheen_result *program_reflect(Program *program, unsigned options);

/* With no `generation`, it is as the C interface's default. */
Generated program_generate(Program *program, sheen_stage stage, const Generation *generation);

/* A module of a shader that is in no program, with all its functions. */
Generated shader_generate(Shader *shader, const Generation *generation);

const char *program_log(const Program *program);
const char *program_tree(const Program *program);

/* files.c. Writes the words, or with `is_text` their C. A failure is printed, as the interface has it. */

bool write_module(const sheen_module *module, const char *path, bool is_text, const char *variable);

#ifdef __cplusplus
}
#endif

#endif
