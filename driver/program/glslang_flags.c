/* The flags of glslang, with its leniencies and the words of its complaints, and those sheen adds. */
#include "driver/program/glslang.h"
#include "driver/program/own_flags.h"
#include "driver/program/presets.h"
#include "support/messages/program.h"

#include <stdlib.h>

static GlslangRequest *request_of(const FlagReader *reader)
{
    return reader->request;
}

static sheen_options *options_of(const FlagReader *reader)
{
    return reader->command->options;
}

/* The reference prints a few of its complaints bare, on standard output. */
#define FAIL_BARELY(command, ...) \
    (command_tell(command, &(command)->output, __VA_ARGS__), command_exit(command, EXIT_USAGE))

/* Operands. */

/* The reference words this complaint its own way for each of its older flags. */
static const char *provided_operand(FlagReader *reader)
{
    const char *operand = flag_operand(reader);
    if (operand)
        return operand;
    if (text_is(reader->name, "-S"))
        command_fail(reader->command, ERROR_NO_STAGE_OPERAND);
    if (text_is(reader->name, "-o"))
        command_fail(reader->command, ERROR_NO_OUTPUT_OPERAND);
    if (text_is(reader->name, "-e"))
        command_fail(reader->command, ERROR_NO_ENTRY_POINT_OPERAND);
    command_fail(reader->command, ERROR_OPERAND_NOT_PROVIDED, reader->name + 2, reader->flag->operand);
}

/* The operand of a flag whose one-letter form must be joined to it. */
static const char *joined_operand(FlagReader *reader)
{
    Command *command = reader->command;
    if (reader->name[1] == '-' || reader->attached)
        return expected_operand(reader);
    FAIL_BARELY(command, ERROR_OPERAND_NOT_JOINED,
                arena_format(&command->arena, "%s%s", reader->name, reader->flag->operand));
}

/* The reference reads what is not a number as 0, and so misplaces what it was meant to place. */
static int number_of(const FlagReader *reader, const char *text)
{
    int number = 0;
    if (!text_to_int(text, &number))
        command_fail(reader->command, ERROR_NOT_A_NUMBER, reader->name, text);
    return number;
}

static bool next_is_number(const FlagReader *reader)
{
    const char *next = flag_peek(reader);
    return next && is_digit(*next);
}

static bool next_is_operand(const FlagReader *reader)
{
    const char *next = flag_peek(reader);
    return next && *next != '-';
}

static sheen_stage optional_stage(FlagReader *reader)
{
    if (next_is_number(reader))
        return SHEEN_STAGE_NONE;
    const char *name = expected_operand(reader);
    sheen_stage stage = sheen_stage_with_suffix(name);
    if (stage == SHEEN_STAGE_NONE)
        command_fail(reader->command, ERROR_UNKNOWN_STAGE_NAME, name);
    return stage;
}

/* Actions, in the order of the table. */

static void take_text(FlagReader *reader)
{
    *(const char **)flag_field(reader) = provided_operand(reader);
}

static void take_text_setting(FlagReader *reader)
{
    sheen_set_text(options_of(reader), (sheen_text_setting)reader->flag->key, provided_operand(reader));
}

static void take_define(FlagReader *reader)
{
    if (text_is(reader->argument, "-D"))
        command_fail(reader->command, ERROR_HLSL_UNSUPPORTED);
    sheen_define(options_of(reader), expected_operand(reader));
    request_of(reader)->has_preamble = true;
}

static void take_cmake_depfile(FlagReader *reader)
{
    request_of(reader)->dependency_file = expected_operand(reader);
    reader->command->rules_are_for_cmake = true;
}

static void take_undefine(FlagReader *reader)
{
    sheen_undefine(options_of(reader), joined_operand(reader));
    request_of(reader)->has_preamble = true;
}

/* The reference drops all but the first line. */
static void take_preamble(FlagReader *reader)
{
    sheen_add_preamble(options_of(reader), joined_operand(reader));
    request_of(reader)->has_preamble = true;
}

static void take_include_folder(FlagReader *reader)
{
    const char *folder = expected_operand(reader);
    VECTOR_PUSH(&reader->command->arena, request_of(reader)->include_folders, folder);
}

/* Only the versions of ESSL 3 have a profile here, and they must. */
static void take_glsl_version(FlagReader *reader)
{
    int version = 0;
    sheen_profile profile = SHEEN_PROFILE_NONE;
    if (!sheen_parse_version(expected_operand(reader), &version, &profile) ||
        profile != (version >= 300 && version <= 320 ? SHEEN_PROFILE_ES : SHEEN_PROFILE_NONE))
        command_fail(reader->command, ERROR_UNKNOWN_GLSL_VERSION);
    sheen_set(options_of(reader), SHEEN_OVERRIDE_VERSION, version);
}

static void choose_client(FlagReader *reader, sheen_client client)
{
    sheen_set(options_of(reader), SHEEN_CLIENT, (int)client);
    request_of(reader)->links = true;
}

static void take_semantics(FlagReader *reader)
{
    Command *command = reader->command;
    int version = reader->attached ? (int)strtol(reader->attached, NULL, 10) : 100;
    if (version == 0)
        FAIL_BARELY(command, ERROR_SEMANTICS_NOT_A_NUMBER, reader->name[1]);
    if (version != 100)
        command_fail(command, ERROR_UNKNOWN_SEMANTICS, reader->name[1]);
    choose_client(reader, (sheen_client)reader->flag->value);
}

static void take_client(FlagReader *reader)
{
    const char *client = flag_operand(reader);
    if (!client || !(text_is(client, "vulkan100") || text_is(client, "opengl100")))
        command_fail(reader->command, ERROR_UNKNOWN_CLIENT);
    choose_client(reader, client[0] == 'v' ? SHEEN_CLIENT_VULKAN : SHEEN_CLIENT_OPENGL);
}

static void take_target(FlagReader *reader)
{
    const char *target = expected_operand(reader);
    int vulkan = target_version(target, "vulkan", 4), spirv = target_version(target, "spirv", 6);
    if (vulkan) {
        choose_client(reader, SHEEN_CLIENT_VULKAN);
        sheen_set(options_of(reader), SHEEN_VULKAN_VERSION, vulkan);
    } else if (spirv) {
        sheen_set(options_of(reader), SHEEN_SPIRV_VERSION, spirv);
    } else if (text_is(target, "opengl")) {
        choose_client(reader, SHEEN_CLIENT_OPENGL);
        sheen_set(options_of(reader), SHEEN_VULKAN_VERSION, 10);
    } else {
        command_fail(reader->command, ERROR_UNKNOWN_TARGET);
    }
}

static void take_listing(FlagReader *reader)
{
    request_of(reader)->lists = true;
    if (sheen_get(options_of(reader), SHEEN_CLIENT) == SHEEN_CLIENT_NONE)
        choose_client(reader, SHEEN_CLIENT_VULKAN);
}

/* The name goes into a C header as it is, so it must be no more than a name. */
static void take_variable(FlagReader *reader)
{
    const char *name = provided_operand(reader);
    for (const char *at = name; *at; at++) {
        if (!is_letter(*at) && !is_digit(*at) && (unsigned char)*at < 0x80 && !strchr("_$:", *at))
            command_fail(reader->command, ERROR_VARIABLE_NAME, name);
    }
    request_of(reader)->variable = name;
    request_of(reader)->is_hexadecimal = true;
}

static void take_tree_format(FlagReader *reader)
{
    const char *format = expected_operand(reader);
    if (!text_is(format, "json") && !text_is(format, "dot"))
        command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, "json or dot");
    sheen_set(options_of(reader), SHEEN_PRINT_TREES, true);
    sheen_set(options_of(reader), SHEEN_TREE_FORMAT, format[0] == 'j' ? SHEEN_TREE_JSON : SHEEN_TREE_DOT);
}

static void take_generator(FlagReader *reader)
{
    const char *text = expected_operand(reader);
    char *end = NULL;
    unsigned long long word = strtoull(text, &end, 0);
    if (end == text || *end || word > UINT32_MAX)
        command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, reader->flag->operand);
    sheen_set(options_of(reader), SHEEN_GENERATOR, (int)(uint32_t)word);
}

/* The last of these flags counts. */
static void take_debug(FlagReader *reader)
{
    sheen_options *options = options_of(reader);
    sheen_setting chosen = (sheen_setting)reader->flag->key;
    sheen_set(options, SHEEN_DEBUG_LINES, chosen == SHEEN_DEBUG_LINES);
    sheen_set(options, SHEEN_DEBUG_INFORMATION,
              chosen == SHEEN_DEBUG_INFORMATION || chosen == SHEEN_DEBUG_SOURCE);
    sheen_set(options, SHEEN_DEBUG_SOURCE, chosen == SHEEN_DEBUG_SOURCE);
    sheen_set(options, SHEEN_STRIP_DEBUG, chosen == SHEEN_STRIP_DEBUG);
}

static void take_optimize(FlagReader *reader)
{
    if (reader->attached)
        command_fail(reader->command, ERROR_UNKNOWN_OPTIMIZATION);
    request_of(reader)->optimizes_speed = true;
}

static void take_uniform_base(FlagReader *reader)
{
    sheen_set(options_of(reader), SHEEN_UNIFORM_LOCATION_BASE, number_of(reader, provided_operand(reader)));
}

static void take_uniform_location(FlagReader *reader)
{
    Command *command = reader->command;
    const char *text = joined_operand(reader);
    const char *colon = strchr(text, ':');
    if (!colon)
        FAIL_BARELY(command, ERROR_UNIFORM_WITHOUT_LOCATION, text);
    const char *name = arena_copy_text(&command->arena, text, (size_t)(colon - text));
    sheen_place_uniform(command->options, name, number_of(reader, colon + 1));
}

/* [stage] base, or [stage] base set [base set]... */
static void take_shift(FlagReader *reader)
{
    sheen_resource resource = (sheen_resource)reader->flag->key;
    sheen_stage stage = optional_stage(reader);
    int base = number_of(reader, expected_operand(reader));
    if (!next_is_number(reader))
        sheen_shift_bindings(options_of(reader), stage, resource, -1, base);
    while (next_is_number(reader)) {
        sheen_shift_bindings(options_of(reader), stage, resource, number_of(reader, flag_operand(reader)),
                             base);
        if (next_is_number(reader))
            base = number_of(reader, flag_operand(reader));
    }
}

/* set, stage set, or stage name set binding [name set binding]... */
static void take_resource_places(FlagReader *reader)
{
    sheen_stage stage = optional_stage(reader);
    if (next_is_number(reader)) {
        sheen_place_resource(options_of(reader), stage, NULL, number_of(reader, flag_operand(reader)), -1);
        return;
    }
    do {
        const char *name = expected_operand(reader);
        if (!next_is_number(reader))
            command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, reader->flag->operand);
        int set = number_of(reader, flag_operand(reader));
        sheen_place_resource(options_of(reader), stage, name, set,
                             number_of(reader, expected_operand(reader)));
    } while (next_is_operand(reader));
}

static void take_default_block(FlagReader *reader)
{
    sheen_set_text(options_of(reader), SHEEN_DEFAULT_BLOCK_NAME, expected_operand(reader));
    sheen_set(options_of(reader), SHEEN_DEFAULT_BLOCK_SET, number_of(reader, expected_operand(reader)));
    sheen_set(options_of(reader), SHEEN_DEFAULT_BLOCK_BINDING, number_of(reader, expected_operand(reader)));
}

static void take_counter_block(FlagReader *reader)
{
    sheen_set_text(options_of(reader), SHEEN_COUNTER_BLOCK_NAME, expected_operand(reader));
    sheen_set(options_of(reader), SHEEN_COUNTER_BLOCK_SET, number_of(reader, expected_operand(reader)));
}

static void take_block_storage(FlagReader *reader)
{
    static const char storages[][14] = {[SHEEN_STORAGE_UNIFORM] = "uniform",
                                        [SHEEN_STORAGE_BUFFER] = "buffer",
                                        [SHEEN_STORAGE_PUSH_CONSTANT] = "push_constant"};
    const char *name = expected_operand(reader);
    const char *storage = expected_operand(reader);
    for (size_t i = 0; i < COUNT_OF(storages); i++) {
        if (text_is(storage, storages[i])) {
            sheen_set_block_storage(options_of(reader), name, (sheen_storage)i);
            return;
        }
    }
    command_fail(reader->command, ERROR_UNKNOWN_BLOCK_STORAGE, storage);
}

static void take_help(FlagReader *reader)
{
    glslang_exit_with_help(reader->command);
}

static void take_functionality(FlagReader *reader)
{
    if (!text_is(reader->argument, "-fhlsl_functionality1"))
        command_fail(reader->command, ERROR_UNKNOWN_FUNCTIONALITY);
}

#define HEADING(text) {.help = (text)},
#define FLAG(spellings, operand, help, ...) {spellings, operand, help, __VA_ARGS__},
#define SETTING(name) take_setting, SHEEN_##name, 1
#define SWITCH(field) take_switch, offsetof(GlslangRequest, field)
#define TEXT(field) take_text, offsetof(GlslangRequest, field)
static const Flag flags[] = {
#include "driver/program/glslang_flags.def"
};

static const FlagTable table = {flags, COUNT_OF(flags), .ignores_case = true};

void glslang_exit_with_help(Command *command)
{
    buffer_add(&command->output,
               "Usage: sheen [option]... [file]...\n\n"
               "sheen checks GLSL and ESSL shaders and compiles them to SPIR-V, as glslang does.\n"
               "A file's stage is its suffix, which .glsl may follow:\n ");
    for (sheen_stage stage = SHEEN_STAGE_VERTEX; sheen_stage_suffix(stage); stage++)
        buffer_format(&command->output, " .%s", sheen_stage_suffix(stage));
    buffer_add(&command->output, "\nA .conf file changes resource limits (see -c). @file stands for the "
                                 "arguments in that file.\n");
    flags_describe(&table, &command->output);
    command_exit(command, EXIT_USAGE);
}

/* The reference reads only the first letter of a flag with one dash. */
static void take_flag(FlagReader *reader, const char *argument)
{
    Command *command = reader->command;
    bool is_short = argument[1] && argument[1] != '-';
    if (!flag_match(reader, &table, argument) &&
        !(is_short && flag_match(reader, &table, arena_copy_text(&command->arena, argument, 2))))
        command_fail(command, ERROR_UNRECOGNIZED_OPTION, argument);
    reader->flag->take(reader);
}

void glslang_read_flags(Command *command, GlslangRequest *request)
{
    FlagReader reader = {.command = command, .request = request};
    begin_own_flags(reader, &table);
    sheen_set(command->options, SHEEN_CLIENT, SHEEN_CLIENT_NONE);
    while (reader.next < command->arguments.count) {
        uint32_t first = reader.next++;
        const char *argument = command->arguments.items[first];
        if (argument[0] == '-')
            take_flag(&reader, argument);
        else if (text_is_in_any_case(path_suffix(argument), "conf"))
            VECTOR_PUSH(&command->arena, request->limits_files, argument);
        else
            VECTOR_PUSH(&command->arena, request->inputs, argument);

        share_with_batch(&reader, first);
    }
    if (request->preset && !apply_preset(command->options, request->preset))
        command_fail(command, ERROR_OPTION_EXPECTS, "--preset", "shadertoy, webgl or webgl2");
    if (request->preset && text_is(request->preset, "shadertoy") && !request->stage)
        request->stage = "frag";
    request->links |= command->own.reflection_file != NULL;
}
