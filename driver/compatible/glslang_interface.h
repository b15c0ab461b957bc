/* The structures and bits of glslang's C interface, laid out as its users' header has them. */
#ifndef SHEEN_DRIVER_COMPATIBLE_GLSLANG_INTERFACE_H
#define SHEEN_DRIVER_COMPATIBLE_GLSLANG_INTERFACE_H

#include "sheen.h"

enum { NUMBER_LIMIT_COUNT = 102, SWITCH_LIMIT_COUNT = 9 };

/* In the order of a .conf file. */
typedef struct Resources {
    int numbers[NUMBER_LIMIT_COUNT];
    bool switches[SWITCH_LIMIT_COUNT];
} Resources;

typedef struct Header {
    const char *name; /* empty for a failure, whose reason is the text */
    const char *text;
    size_t length;
} Header;

typedef Header *HeaderFinder(void *user, const char *requested, const char *includer, size_t depth);

typedef struct ShaderInput {
    int language;
    sheen_stage stage;
    sheen_client client;
    uint32_t client_version;
    int target_language;
    uint32_t target_language_version;
    const char *code;
    int default_version;
    int default_profile;
    int forces_default_version;
    int is_forward_compatible;
    int messages;
    const Resources *resources;
    HeaderFinder *find_system_header, *find_local_header;
    int (*free_header)(void *user, Header *header);
    void *user;
} ShaderInput;

enum { LANGUAGE_HLSL = 2 };
enum { PROFILE_BIT_CORE = 2, PROFILE_BIT_COMPATIBILITY = 4, PROFILE_BIT_ES = 8 };

typedef struct GenerationOptions {
    bool debug_lines, strip_debug;
    bool optimizer_is_off, optimize_size, optimize_speed;
    bool disassemble, validate;
    bool debug_information, debug_source;
    bool compile_only;
    bool allow_more_ids;
    const char *compiler, *command_line, *working_directory;
} GenerationOptions;

typedef struct Version {
    int major, minor, patch;
    const char *flavor;
} Version;

/* A bit of a mask, and the setting that it stands for. */
typedef struct SettingBit {
    int bit;
    sheen_setting setting;
} SettingBit;

static const SettingBit message_bits[] = {
    {0, SHEEN_RELAXED_ERRORS},  {1, SHEEN_SUPPRESS_WARNINGS},
    {2, SHEEN_PRINT_TREES},     {7, SHEEN_ALL_ERRORS},
    {8, SHEEN_KEEP_UNCALLED},   {9, SHEEN_HLSL_OFFSETS},
    {14, SHEEN_PRINT_BUILTINS}, {15, SHEEN_ENHANCED_MESSAGES},
    {17, SHEEN_ERROR_COLUMNS},  {18, SHEEN_LINK_TIME_OPTIMIZATION},
    {19, SHEEN_VALIDATE_IO},    {20, SHEEN_RELAX_BINDING_LIMITS},
};

static const SettingBit shader_option_bits[] = {
    {0, SHEEN_AUTO_BINDINGS},
    {1, SHEEN_AUTO_LOCATIONS},
    {2, SHEEN_RELAXED_VULKAN},
    {3, SHEEN_BINDINGS_PER_RESOURCE_TYPE},
};

#endif
