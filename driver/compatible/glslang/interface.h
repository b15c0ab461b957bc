/* The structures of glslang's C interface, laid out as its users' header has them. */
#ifndef SHEEN_DRIVER_COMPATIBLE_GLSLANG_INTERFACE_H
#define SHEEN_DRIVER_COMPATIBLE_GLSLANG_INTERFACE_H

#include "driver/compatible/glslang/compiler.h"

typedef struct IncludeResult {
    const char *name;
    const char *text;
    size_t length;
} IncludeResult;

typedef IncludeResult *HeaderFinder(void *user, const char *requested, const char *includer, size_t depth);

typedef struct Input {
    int language;
    sheen_stage stage;
    sheen_client client;
    uint32_t client_version;
    int target_language;
    uint32_t target_language_version;
    const char *code;
    int default_version;
    unsigned default_profile;
    int forces_default_version;
    int is_forward_compatible;
    unsigned messages;
    const Resources *resources;
    HeaderFinder *find_system_header, *find_local_header;
    int (*free_header)(void *user, IncludeResult *header);
    void *user;
} Input;

enum { LANGUAGE_HLSL = 2 };

typedef struct Version {
    int major, minor, patch;
    const char *flavor;
} Version;

#endif
