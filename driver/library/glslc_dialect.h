/* What glslc does to preprocessed text, on top of glslang. */
#ifndef SHEEN_DRIVER_LIBRARY_GLSLC_DIALECT_H
#define SHEEN_DRIVER_LIBRARY_GLSLC_DIALECT_H

#include "sheen.h"
#include "support/buffer.h"

#define GLSLC_INCLUDE_DIRECTIVE "#extension GL_GOOGLE_include_directive : enable\n"

/* Lets `#pragma shader_stage` replace `*stage`. Returns false after adding errors to the log. */
bool glslc_find_stage(const char *file, const char *preprocessed, sheen_stage *stage, Buffer *log);

/* Takes out the lines that came from the preamble. */
void glslc_drop_preamble(Buffer *preprocessed);

/* Rewrites text that had includes so that it stands alone: its #line directives name files. */
void glslc_announce_includes(const char *file, Buffer *preprocessed);

/* The reference leaves the text of a preamble before #version, where it cannot be compiled. */
void put_version_first(Buffer *preprocessed);

#endif
