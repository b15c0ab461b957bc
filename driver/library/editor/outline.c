/* sheen_outline(): the shape of a text, inactive groups and all. */
#include "driver/library/editor/editor.h"
#include "lexer/lexer.h"

/* The group of an #if that is open. */
typedef struct Group {
    uint32_t start, brace_count;
} Group;

typedef struct Outline {
    const char *text;
    size_t length;
    sheen_result *result;
    VECTOR(uint32_t) braces; /* the offsets of those that are open */
    VECTOR(Group) groups;
} Outline;

static void add_region(Outline *outline, sheen_region_kind kind, size_t start, size_t end)
{
    VECTOR_PUSH(&outline->result->context.arena, outline->result->regions,
                (sheen_region){kind, {"", start, end}});
}

/* All that is not white space between two tokens is comments. */
static void add_comments(Outline *outline, size_t start, size_t end)
{
    const char *text = outline->text;
    while (start < end && text[start] != '/')
        start++;
    while (end > start && (unsigned char)text[end - 1] <= ' ')
        end--;
    if (start < end)
        add_region(outline, SHEEN_REGION_COMMENT, start, end);
}

/* Groups that each open a function's body open just one. */
static void follow_directive(Outline *outline, const PlainToken *name)
{
    bool goes_on = name_is(name->word, "else") || name_is(name->word, "elif");
    if ((goes_on || name_is(name->word, "endif")) && outline->groups.count) {
        Group group = VECTOR_POP(outline->groups);
        add_region(outline, SHEEN_REGION_CONDITIONAL, group.start, name->end);
        if (goes_on)
            outline->braces.count = MINIMUM(outline->braces.count, group.brace_count);
    }
    if (goes_on || name_starts_with(name->word, "if"))
        VECTOR_PUSH(&outline->result->context.arena, outline->groups,
                    (Group){name[-1].start, outline->braces.count});
}

static void make_outline(sheen_result *result, void *state)
{
    Outline *outline = state;
    outline->result = result;
    PlainTokens tokens = scan_plainly(&result->context, outline->text, outline->length);
    size_t reached = 0;
    for (uint32_t i = 0; i < tokens.count; i++) {
        const PlainToken *token = &tokens.items[i];
        add_comments(outline, reached, token->start);
        reached = token->end;
        if (token->word && i && token[-1].starts_directive && token->is_in_directive)
            follow_directive(outline, token);
        if (token->is_header_name)
            add_region(outline, SHEEN_REGION_INCLUDE, token->start, token->end);
        else if (token->word)
            add_region(outline, SHEEN_REGION_WORD, token->start, token->end);
        else if (token->mark == '{' && !token->is_in_directive)
            VECTOR_PUSH(&result->context.arena, outline->braces, token->start);
        else if (token->mark == '}' && !token->is_in_directive && outline->braces.count)
            add_region(outline, SHEEN_REGION_BRACES, VECTOR_POP(outline->braces), token->end);
    }
    add_comments(outline, reached, outline->length);
}

sheen_result *sheen_outline(const char *text, size_t length)
{
    return result_make(NULL, make_outline, &(Outline){text, text ? length : 0});
}
