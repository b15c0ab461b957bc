/* The flags of glslc, with the words of its complaints. */
#include "driver/program/formats.h"
#include "driver/program/glslc.h"
#include "driver/program/own_flags.h"
#include "driver/program/words.h"
#include "support/messages/program.h"

#include <stdlib.h>

static GlslcRequest *request_of(const FlagReader *reader)
{
    return reader->request;
}

static sheen_options *options_of(const FlagReader *reader)
{
    return reader->command->options;
}

static const char *attached_or_empty(const FlagReader *reader)
{
    return reader->attached ? reader->attached : "";
}

_Noreturn static void reject_value(const FlagReader *reader)
{
    command_fail(reader->command, ERROR_GLSLC_INVALID_VALUE, attached_or_empty(reader), reader->argument);
}

/* Null, after an error, if there is none. */
static const char *value_operand(FlagReader *reader)
{
    const char *operand = flag_operand(reader);
    if (!operand)
        command_error(reader->command, ERROR_GLSLC_MISSING_VALUE, reader->name);
    return operand;
}

static void take_output(FlagReader *reader)
{
    request_of(reader)->output_file = value_operand(reader);
    if (!request_of(reader)->output_file)
        command_exit(reader->command, EXIT_USAGE);
}

static void take_format(FlagReader *reader)
{
    static const char names[][4] = {[FORMAT_BINARY] = "bin", [FORMAT_C] = "c", [FORMAT_NUMBERS] = "num"};
    for (WordFormat format = FORMAT_BINARY; format <= FORMAT_NUMBERS; format++) {
        if (text_is(attached_or_empty(reader), names[format])) {
            request_of(reader)->format = format;
            return;
        }
    }
    reject_value(reader);
}

static void take_dependency_text(FlagReader *reader)
{
    const char *text = flag_operand(reader);
    if (!text) {
        command_fail(reader->command, ERROR_GLSLC_MISSING_DEPENDENCY_OPERAND,
                     text_is(reader->name, "-MF") ? "filename" : "target", reader->name);
    }
    *(const char **)flag_field(reader) = text;
    request_of(reader)->quotes_target &= text_is(reader->name, "-MF");
}

static void take_quoted_target(FlagReader *reader)
{
    request_of(reader)->dependency_target = expected_operand(reader);
    request_of(reader)->quotes_target = true;
}

static void take_undefine(FlagReader *reader)
{
    sheen_undefine(options_of(reader), expected_operand(reader));
}

static void take_first_include(FlagReader *reader)
{
    const char *path = expected_operand(reader);
    if (strpbrk(path, "\"\r\n"))
        command_fail(reader->command, ERROR_GLSLC_INVALID_VALUE, path, reader->name);
    sheen_include_first(options_of(reader), path);
    VECTOR_PUSH(&reader->command->arena, request_of(reader)->first_includes, path);
}

static void take_define(FlagReader *reader)
{
    Command *command = reader->command;
    const char *definition = reader->attached;
    if (!definition) /* glslc calls this an error too, but then succeeds. */
        command_fail(command, ERROR_GLSLC_MISSING_ARGUMENT, reader->name);
    if (text_starts_with(definition, "GL_"))
        command_fail(command, ERROR_GLSLC_RESERVED_MACRO, reader->argument);
    if (text_contains(definition, strcspn(definition, "="), "__"))
        command_print(&command->errors, WARNING_GLSLC_RESERVED_MACRO, reader->argument);
    sheen_define(command->options, definition);
}

static void take_include_folder(FlagReader *reader)
{
    const char *folder = value_operand(reader);
    if (folder)
        VECTOR_PUSH(&reader->command->arena, request_of(reader)->include_folders, folder);
}

static void take_stage(FlagReader *reader)
{
    request_of(reader)->next_input.stage = sheen_stage_with_name(attached_or_empty(reader));
    if (request_of(reader)->next_input.stage == SHEEN_STAGE_NONE)
        command_fail(reader->command, ERROR_GLSLC_UNKNOWN_STAGE, attached_or_empty(reader));
}

static void take_language(FlagReader *reader)
{
    const char *language = value_operand(reader);
    if (!language)
        return;
    if (!text_is(language, "glsl") && !text_is(language, "hlsl"))
        command_fail(reader->command, ERROR_GLSLC_UNKNOWN_LANGUAGE, language);
    request_of(reader)->language_is_stated = true;
    request_of(reader)->next_input.is_hlsl = text_is(language, "hlsl");
}

static void take_entry_point(FlagReader *reader)
{
    request_of(reader)->next_input.entry_point = attached_or_empty(reader);
}

static void take_standard(FlagReader *reader)
{
    int version = 0;
    sheen_profile profile = SHEEN_PROFILE_NONE;
    if (!sheen_parse_version(attached_or_empty(reader), &version, &profile))
        reject_value(reader);
    sheen_set(options_of(reader), SHEEN_DEFAULT_VERSION, version);
    sheen_set(options_of(reader), SHEEN_DEFAULT_PROFILE, (int)profile);
    sheen_set(options_of(reader), SHEEN_FORCE_VERSION, true);
}

static void take_environment(FlagReader *reader)
{
    const char *name = attached_or_empty(reader);
    int vulkan = text_is(name, "vulkan") ? 10 : target_version(name, "vulkan", 4);
    if (text_is(name, "opengl_compat"))
        command_fail(reader->command, ERROR_GLSLC_OPENGL_COMPATIBILITY);
    if (!vulkan && !text_is(name, "opengl") && !text_is(name, "opengl4.5"))
        reject_value(reader);
    sheen_set(options_of(reader), SHEEN_CLIENT, vulkan ? SHEEN_CLIENT_VULKAN : SHEEN_CLIENT_OPENGL);
    sheen_set(options_of(reader), SHEEN_VULKAN_VERSION, vulkan ? vulkan : 10);
}

static void take_spirv_version(FlagReader *reader)
{
    int version = target_version(attached_or_empty(reader), "spv", 6);
    if (!version)
        reject_value(reader);
    sheen_set(options_of(reader), SHEEN_SPIRV_VERSION, version);
}

static void take_optimization(FlagReader *reader)
{
    const char *level = attached_or_empty(reader);
    if (!text_is(level, "") && !text_is(level, "s") && !text_is(level, "0"))
        reject_value(reader);
    request_of(reader)->optimization = *level == '0'   ? SHEEN_OPTIMIZE_NOTHING
                                       : *level == 's' ? SHEEN_OPTIMIZE_SIZE
                                                       : SHEEN_OPTIMIZE_SPEED;
}

static void take_id_bound(FlagReader *reader)
{
    char *end = NULL;
    unsigned long long bound = strtoull(attached_or_empty(reader), &end, 0);
    if (!reader->attached || *end || bound > UINT32_MAX)
        reject_value(reader);
    sheen_set(options_of(reader), SHEEN_MAX_ID_BOUND, (int)MINIMUM(bound, INT32_MAX));
}

/* Passes over # comments. Null at the end of the text. */
static const char *next_word(Arena *arena, const char **text)
{
    static const char SPACES[] = " \t\r\n\f\v";
    const char *start = *text + strspn(*text, SPACES);
    while (*start == '#') {
        start += strcspn(start, "\n");
        start += strspn(start, SPACES);
    }
    size_t length = strcspn(start, "# \t\r\n\f\v");
    *text = start + length;
    return length ? arena_copy_text(arena, start, length) : NULL;
}

static void set_limits(Command *command, const char *flag, const char *text)
{
    for (const char *name; (name = next_word(&command->arena, &text));) {
        int value = 0;
        if (!sheen_get_limit(command->options, name, &value))
            command_fail(command, ERROR_GLSLC_UNKNOWN_LIMIT, flag, name);
        const char *number = next_word(&command->arena, &text);
        if (!number)
            command_fail(command, ERROR_GLSLC_LIMIT_WITHOUT_VALUE, flag, name);
        if (!text_to_int(number, &value))
            command_fail(command, ERROR_GLSLC_LIMIT_NOT_A_NUMBER, flag, number);
        sheen_set_limit(command->options, name, value);
    }
}

static void take_limits(FlagReader *reader)
{
    set_limits(reader->command, "-flimit", attached_or_empty(reader));
}

static void take_limits_file(FlagReader *reader)
{
    Command *command = reader->command;
    const char *path = flag_operand(reader);
    if (!path)
        command_fail(command, ERROR_GLSLC_MISSING_ARGUMENT, reader->name);
    Buffer text = {.arena = &command->arena};
    if (!glslc_read_input(command, path, &text)) {
        command_print(&command->errors, ERROR_GLSLC_LIMITS_FILE, path);
        command_exit(command, EXIT_USAGE);
    }
    set_limits(command, reader->name, word_reader(command, path, &text).next);
}

static sheen_stage optional_stage(FlagReader *reader)
{
    const char *next = flag_peek(reader);
    sheen_stage stage = next ? sheen_stage_with_name(next) : SHEEN_STAGE_NONE;
    if (stage != SHEEN_STAGE_NONE)
        flag_operand(reader);
    return stage;
}

static void take_binding_base(FlagReader *reader)
{
    Command *command = reader->command;
    if (!flag_peek(reader))
        command_fail(command, ERROR_GLSLC_BASE_MISSING, reader->name);
    sheen_stage stage = optional_stage(reader);
    const char *number = flag_operand(reader);
    if (!number)
        command_fail(command, ERROR_GLSLC_STAGE_BASE_MISSING, reader->name, reader->name);
    int base = 0;
    if (!text_to_int(number, &base) || base < 0)
        command_fail(command, ERROR_GLSLC_BASE_NOT_A_NUMBER, number, reader->name);
    sheen_shift_bindings(command->options, stage, (sheen_resource)reader->flag->key, -1, base);
}

static void take_registers(FlagReader *reader)
{
    Command *command = reader->command;
    sheen_stage stage = optional_stage(reader);
    uint32_t first = reader->next;
    for (; reader->next + 3 <= command->arguments.count; reader->next += 3) {
        const char **triple = command->arguments.items + reader->next;
        int set = 0, binding = 0;
        if (triple[0][0] == '-' || !text_to_int(triple[1], &set) || !text_to_int(triple[2], &binding))
            break;
        sheen_place_resource(command->options, stage, triple[0], set, binding);
    }
    if (reader->next == first) {
        command_print(&command->errors, ERROR_GLSLC_REGISTER_OPERANDS, reader->name);
        command_exit(command, EXIT_USAGE);
    }
}

static void take_show_limits(FlagReader *reader)
{
    format_limits(reader->command, "nonInductiveForLoops");
    command_exit(reader->command, EXIT_OK);
}

/* Builds parse the first line. */
static void take_version(FlagReader *reader)
{
    buffer_add(&reader->command->output, "shaderc v2026.3 sheen-" SHEEN_VERSION "\n\nTarget: SPIR-V 1.0\n");
    command_exit(reader->command, EXIT_OK);
}

static void take_help(FlagReader *reader);

#define HEADING(text) {.help = (text)},
#define FLAG(spellings, operand, help, ...) {spellings, operand, help, __VA_ARGS__},
#define SETTING(name) take_setting, SHEEN_##name, 1
#define SWITCH(field) take_switch, offsetof(GlslcRequest, field)
#define DEPENDENCY_TEXT(field) take_dependency_text, offsetof(GlslcRequest, field)
static const Flag flags[] = {
#include "driver/program/glslc_flags.def"
};

static const FlagTable table = {flags, COUNT_OF(flags), .ignores_case = false};

static void take_help(FlagReader *reader)
{
    buffer_add(&reader->command->output,
               "Usage: glslc [options] file...\n\n"
               "This is sheen, which compiles GLSL to SPIR-V as glslc does.\n"
               "The file - is standard input, and @file the arguments in a file.\n");
    flags_describe(&table, &reader->command->output);
    command_exit(reader->command, EXIT_OK);
}

static void add_input(Command *command, GlslcRequest *request, const char *path)
{
    GlslcInput input = request->next_input;
    input.path = path;
    input.is_hlsl |= !request->language_is_stated && text_is_in_any_case(path_suffix(path), "hlsl");
    VECTOR_PUSH(&command->arena, request->inputs, input);
}

void glslc_read_flags(Command *command, GlslcRequest *request)
{
    FlagReader reader = {.command = command, .request = request};
    request->next_input = (GlslcInput){.stage = SHEEN_STAGE_NONE, .entry_point = "main"};
    begin_own_flags(reader, &table);
    while (reader.next < command->arguments.count) {
        uint32_t first = reader.next++;
        const char *argument = command->arguments.items[first];
        if (argument[0] != '-' || !argument[1])
            add_input(command, request, argument);
        else if (flag_match(&reader, &table, argument))
            reader.flag->take(&reader);
        else if (argument[1] == '-')
            command_fail(command, ERROR_GLSLC_UNSUPPORTED_OPTION, argument);
        else
            command_fail(command, ERROR_GLSLC_UNKNOWN_ARGUMENT, argument);
        share_with_batch(&reader, first);
    }
}
