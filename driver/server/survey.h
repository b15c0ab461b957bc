/* What is in the workspace: its shaders, its headers and its lists of commands, and which file includes
 * which. */
#ifndef SHEEN_DRIVER_SERVER_SURVEY_H
#define SHEEN_DRIVER_SERVER_SURVEY_H

#include "driver/server/files.h"

typedef enum FileKind { FILE_OTHER, FILE_SHADER, FILE_HEADER, FILE_COMMANDS, FILE_FLAGS } FileKind;

#define FLAGS_FILE_NAME "sheen_flags.txt"

/* By its name. A header is a file that only an #include shows to be GLSL. */
FileKind kind_of_file(const char *path);

typedef struct Survey {
    Arena arena;
    bool is_made, has_databases;
    Words shaders, databases;
    NameTable names;
    Map by_name; /* from a file's last step to the Words of its paths */
    Map seen;    /* paths */
    uint32_t entry_count;

    /* The graph of includes. It leaves out no #include, whatever conditions are around it. */
    Arena graph_arena;
    bool has_graph;
    Files files;
    Map links; /* by File */
} Survey;

typedef struct Links {
    Files includes, includers;
} Links;

/* These two are made again when next needed. */
void forget_survey(Server *server);
void forget_includers(Server *server);

const Survey *survey_of(Server *server);

/* The file of the workspace whose path ends as an #include asks, and is nearest to the includer; or null. */
File *find_in_workspace(Server *server, const char *requested, const char *includer);

/* includers.c */

/* All shaders, and all that they include. */
Files all_files(Server *server);

/* A file, and those that it leads to by includes or else by includers, nearest first. */
Files follow_links(Server *server, File *file, bool towards_includers);
bool is_included(Server *server, const File *file);

#endif
