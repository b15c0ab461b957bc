/* The steps that each source takes alone: its includes, the front end, and its tree as text. */
#include "backend/passes/passes.h"
#include "backend/print/print.h"
#include "driver/library/editor/editor.h"
#include "driver/library/glslc_dialect.h"
#include "driver/library/pipeline.h"
#include "driver/text.h"
#include "grammar/parse.h"
#include "semantic/unit/symbol_dump.h"
#include "support/messages/library.h"

static void rewrite(const Job *job, const char *file, const char **text, size_t *length)
{
    Probe *probe = job->options->probe;
    if (probe && probe->rewrite) {
        *length = *text ? *length : 0;
        *text = *text ? *text : "";
        probe->rewrite(probe, job->pipeline->context, file, text, length);
    }
}

/* Includes. */

/* The callback's text lasts only until its next call. A file that is read again is not copied again. */
static Included keep_include(Pipeline *pipeline, const sheen_include *found)
{
    const Name *name = intern(pipeline->context, found->name ? found->name : found->requested);
    Included *kept = map_find(&pipeline->included, name);
    if (!kept) {
        kept = NEW(pipeline->arena, Included);
        *map_slot(pipeline->arena, &pipeline->included, name) = kept;
        VECTOR_PUSH(pipeline->arena, pipeline->result->includes, name->text);
    }
    size_t length = found->text ? found->length : 0;
    if (!kept->text || kept->length != length || (length && memcmp(kept->text, found->text, length) != 0))
        *kept = (Included){name->text, arena_copy_text(pipeline->arena, found->text, length), length};
    return *kept;
}

static Included include(void *state, const char *name, bool is_system, const char *includer, size_t depth)
{
    Job *job = state;
    if (depth == 1 || !includer)
        includer = job->name ? job->name : "";
    sheen_include request = {.requested = name, .includer = includer, .depth = depth, .is_system = is_system};
    if (job->options->include_callback(job->options->include_user, &request)) {
        job->has_includes = true;
        rewrite(job, request.name ? request.name : name, &request.text, &request.length);
        return keep_include(job->pipeline, &request);
    }
    if (!request.text)
        return (Included){0};
    return (Included){NULL, arena_copy_text(job->pipeline->arena, request.text, request.length),
                      request.length};
}

/* Each source. */

static Input begin_unit(Job *job, sheen_stage stage)
{
    const sheen_options *options = job->options;
    Context *context = job->pipeline->context;
    name_table_forget_meanings(&context->names);
    job->unit = new_unit(context, plan_front_end(&context->arena, options), &options->limits, (Stage)stage);
    Input input = {
        .text = job->source->text ? job->source->text : "",
        .length = job->source->length,
        .path = job->name,
        .locate_by_path =
            job->name && (!is_set(options, SHEEN_NUMBERED_SOURCES) || is_set(options, SHEEN_ABSOLUTE_PATHS)),
        .preamble = plan_preamble(context, options),
        .parts = plan_parts(&context->arena, options),
        .include = options->include_callback ? include : NULL,
        .include_state = job,
    };
    rewrite(job, job->name ? job->name : "", &input.text, &input.length);
    return input;
}

static bool report_unit(Job *job)
{
    Pipeline *pipeline = job->pipeline;
    const Options *front_end = job->unit->options;
    log_release(&job->unit->log, !front_end->cascading_errors || front_end->enhanced_messages);
    Buffer text = new_buffer(pipeline);
    const char *source_entry_point = job->options->texts[SHEEN_SOURCE_ENTRY_POINT];
    if (source_entry_point && !text_is(source_entry_point, "main") && !explains_errors(job->options))
        buffer_add(&text, message_text(NOTE_SOURCE_ENTRY_POINT));
    LogWriter writer = {pipeline->result, job->options, job->name, .text = &text};
    bool has_errors = write_log(&writer, &job->unit->log, 0) || job->unit->log.error_count > 0;
    write_error_count(&writer, &job->unit->log);
    if (is_set(job->options, SHEEN_PRINT_BUILTINS) &&
        job->options->settings[SHEEN_GOAL] != SHEEN_GOAL_PREPROCESS)
        dump_builtin_symbols(&text, job->unit);
    job->result->log = keep_log(pipeline, &text);
    if (has_errors)
        fail(pipeline, SHEEN_COMPILE_ERROR);
    return !has_errors;
}

/* glslc preprocesses without warnings. */
static Buffer preprocessed_text(Job *job, sheen_stage stage)
{
    bool is_glslc = job->options->dialect == SHEEN_DIALECT_GLSLC;
    Input input = begin_unit(job, stage == SHEEN_STAGE_NONE ? SHEEN_STAGE_VERTEX : stage);
    job->unit->log.suppress_warnings |= is_glslc;
    job->unit->is_only_preprocessed = true;
    Buffer text = new_buffer(job->pipeline);
    preprocess_unit(job->unit, &input, &text);
    if (is_glslc)
        glslc_drop_preamble(&text);
    else if (input.preamble)
        put_version_first(&text);
    return text;
}

static bool may_name_stage(const Job *job)
{
    const sheen_source *source = job->source;
    return is_set(job->options, SHEEN_STAGE_PRAGMA) &&
           (source->stage == SHEEN_STAGE_NONE ||
            text_contains(source->text, source->length, "shader_stage") ||
            text_contains(source->text, source->length, "include"));
}

/* glslc preprocesses every stage as a vertex shader, so that its text and its make rule can be another
 * shader's. Here that only serves to find the pragma. */
static Buffer text_of_own_stage(Job *job)
{
    sheen_stage stage = job->source->stage;
    if (!may_name_stage(job))
        return preprocessed_text(job, stage);
    Buffer text = preprocessed_text(job, SHEEN_STAGE_VERTEX), unheard = new_buffer(job->pipeline);
    glslc_find_stage("", buffer_text(&text), &stage, &unheard);
    return stage > SHEEN_STAGE_VERTEX ? preprocessed_text(job, stage) : text;
}

static Buffer token_text(Job *job)
{
    sheen_stage stage = job->source->stage;
    Input input = begin_unit(job, stage == SHEEN_STAGE_NONE ? SHEEN_STAGE_VERTEX : stage);
    Buffer text = new_buffer(job->pipeline);
    dump_unit_tokens(job->unit, &input, &text);
    check_length(&text, &job->unit->log);
    return text;
}

/* Tokens are kept after an error too, since they show what led to it. */
void preprocess_source(Job *job)
{
    bool prints_tokens = is_set(job->options, SHEEN_PRINT_TOKENS);
    Buffer text = prints_tokens ? token_text(job) : text_of_own_stage(job);
    if (!prints_tokens && job->has_includes && job->options->dialect == SHEEN_DIALECT_GLSLC)
        glslc_announce_includes(job->name ? job->name : "", &text);
    if (report_unit(job) || prints_tokens)
        job->result->preprocessed = result_text(&text);
    lap(job->pipeline, "preprocess");
}

/* Finding a pragma takes a run of the preprocessor, which most sources are spared. */
sheen_stage stage_of(Job *job)
{
    sheen_stage stage = job->source->stage;
    if (may_name_stage(job)) {
        Buffer text = preprocessed_text(job, SHEEN_STAGE_VERTEX), log = new_buffer(job->pipeline);
        if (job->unit->log.error_count > 0) {
            report_unit(job);
            return SHEEN_STAGE_NONE;
        }
        if (!glslc_find_stage(job->name ? job->name : "", buffer_text(&text), &stage, &log))
            stage = SHEEN_STAGE_NONE;
        job->result->log = keep_log(job->pipeline, &log);
    }
    if (stage == SHEEN_STAGE_NONE)
        fail(job->pipeline, SHEEN_UNKNOWN_STAGE);
    return stage;
}

/* glslc always runs the preprocessor to look for the pragma, and stops there if that fails. */
static void prefer_preprocessor_errors(Job *job)
{
    Unit *parsed = job->unit;
    preprocessed_text(job, SHEEN_STAGE_VERTEX);
    if (job->unit->log.error_count == 0)
        job->unit = parsed;
}

/* The indentation may mislead, which shows as more errors than before. */
static void parse_with_braces(Job *job, sheen_stage stage, MissingBraces *missing)
{
    Unit *as_written = job->unit;
    Input input = begin_unit(job, stage);
    parse_unit(job->unit, &input, missing, NULL);
    uint32_t error_count = job->unit->log.error_count;
    if (!error_count || error_count > MAXIMUM(as_written->log.error_count, missing->count))
        job->unit = as_written;
}

static void print_source_tree(Buffer *tree, const Job *job)
{
    switch ((sheen_tree_format)job->options->settings[SHEEN_TREE_FORMAT]) {
    case SHEEN_TREE_TEXT: print_unit(tree, job->unit); break;
    case SHEEN_TREE_JSON: print_unit_json(tree, job->unit); break;
    case SHEEN_TREE_DOT: print_unit_dot(tree, job->unit); break;
    }
}

void parse_source(Job *job, sheen_stage stage)
{
    Pipeline *pipeline = job->pipeline;
    Input input = begin_unit(job, stage);
    Buffer trace = new_buffer(pipeline);
    MissingBraces missing = {0};
    parse_unit(job->unit, &input, &missing, is_set(job->options, SHEEN_TRACE_PARSE) ? &trace : NULL);
    if (missing.count && job->unit->log.error_count)
        parse_with_braces(job, stage, &missing);
    check_length(&trace, &job->unit->log);
    job->result->trace = result_text(&trace);
    bool has_errors = job->unit->log.error_count > 0;
    if (job->unit->index && !job->options->probe && job == pipeline->jobs)
        publish_index(pipeline->result, job->unit);
    run_passes(job->unit);
    if (has_errors && is_set(job->options, SHEEN_STAGE_PRAGMA) && !may_name_stage(job) && !job->unit->index)
        prefer_preprocessor_errors(job);
    lap(pipeline, "parse");

    Buffer tree = new_buffer(pipeline);
    if (is_set(job->options, SHEEN_PRINT_TREES) && !job->unit->log.has_given_up) {
        print_source_tree(&tree, job);
        check_length(&tree, &job->unit->log);
        lap(pipeline, "print");
    }
    job->result->tree = result_text(&tree);
    report_unit(job);
}
