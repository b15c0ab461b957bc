#include "tests/compatible/scenarios.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 12, MOST_NAMES = 32, ROOM = 1 << 20 };

static const char *operands[MOST_WORDS];
static const Step *known_steps;
static struct {
    const char *name, *steps;
} names[MOST_NAMES];
static char room[ROOM], *free_room = room;

static _Noreturn void fail(const char *reason, const char *what)
{
    fprintf(stderr, "%s: %s\n", reason, what);
    exit(1);
}

const char *word(int position)
{
    return operands[position + 1];
}

int number(int position)
{
    return word(position) ? (int)strtol(word(position), NULL, 0) : 0;
}

const char *file_text(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    char *text = free_room;
    free_room += fread(text, 1, (size_t)(room + ROOM / 2 - text), file) + 1;
    fclose(file);
    return text;
}

void print_words(const void *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf("%08x%c", ((const unsigned *)words)[i], i % 8 == 7 || i + 1 == count ? '\n' : ' ');
}

static const char *read_word(const char **at)
{
    char *text = free_room;
    int is_quoted = **at == '\'';
    const char *end = *at + is_quoted + strcspn(*at + is_quoted, is_quoted ? "'" : " ;");
    for (const char *next = *at + is_quoted; next < end; next++) {
        int is_break = next[0] == '\\' && next[1] == 'n';
        *free_room++ = (char)(is_break ? '\n' : *next);
        next += is_break;
    }
    free_room++;
    *at = end + is_quoted;
    const char *contents = *text == '@' ? file_text(text + 1) : text;
    if (!contents)
        fail("no such file", text);
    return contents;
}

static void take_steps(const char *at);

static void take_step(const char *name)
{
    for (int i = 0; names[i].name; i++) {
        if (strcmp(names[i].name, name) == 0) {
            take_steps(names[i].steps);
            return;
        }
    }
    const Step *step = known_steps;
    while (step->name && strcmp(step->name, name) != 0)
        step++;
    if (!step->name)
        fail("no such step", name);
    step->take();
}

static void take_steps(const char *at)
{
    while (*(at += strspn(at, " ;"))) {
        memset((void *)operands, 0, sizeof operands);
        for (int count = 0; *at && *at != ';' && count < MOST_WORDS - 1; at += strspn(at, " "))
            operands[count++] = read_word(&at);
        take_step(operands[0]);
    }
}

int run_scenarios(const char *table, const Step *steps)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    known_steps = steps;
    char *text = (char *)file_text(table);
    if (!text)
        fail("no such file", table);
    for (char *joint = text; (joint = strstr(joint, "\n "));)
        *joint = ' ';
    int name_count = 0;
    for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        char *mark = line + strcspn(line, ":=");
        if (*line == '#' || !*mark)
            continue;
        if (*mark == '=') {
            mark[-1] = '\0';
            names[name_count].name = line;
            names[name_count++].steps = mark + 1;
            continue;
        }
        printf("== %.*s\n", (int)(mark - line), line);
        take_steps("begin");
        take_steps(mark + 1);
        take_steps("end");
    }
    return 0;
}
