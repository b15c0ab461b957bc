/* Builds edit some of these files as text, so each space matters. */
#include "driver/host/module_text.h"

#include "driver/targets.h"

Buffer format_binary(const sheen_module *module)
{
    return (Buffer){.bytes = (char *)module->words, .length = module->word_count * sizeof(uint32_t)};
}

static void add_words(Buffer *output, const sheen_module *module, size_t in_a_line, const char *line_break)
{
    for (size_t i = 0; i < module->word_count; i++) {
        if (i > 0)
            buffer_add_character(output, ',');
        if (i > 0 && i % in_a_line == 0)
            buffer_add(output, line_break);
        buffer_add(output, "0x");
        char *digits = buffer_extend(output, 8);
        for (int digit = 0; digit < 8; digit++)
            digits[digit] = "0123456789abcdef"[module->words[i] >> (28 - 4 * digit) & 15];
    }
}

void format_hexadecimal(Buffer *output, const sheen_module *module, const char *variable)
{
    buffer_add(output, "\t// " TEXT_OF(REFERENCE_GENERATOR) REFERENCE_VERSION "\n");
    if (variable)
        buffer_format(output, "\t #pragma once\nconst uint32_t %s[] = {\n", variable);
    buffer_add_character(output, '\t');
    add_words(output, module, 8, "\n\t");
    buffer_add(output, variable ? "\n};\n" : "\n");
}

void format_numbers(Buffer *output, const sheen_module *module, bool braces)
{
    buffer_add(output, braces ? "{" : "");
    add_words(output, module, 4, "\n");
    buffer_add(output, braces ? "}\n" : "\n");
}
