/* What the protocol calls each sheen_kind. */
#ifndef SHEEN_DRIVER_SERVER_KINDS_H
#define SHEEN_DRIVER_SERVER_KINDS_H

#include "sheen.h"

/* Each number is followed by one of the protocol's first 18, for a client that does not list those it knows.
 */
typedef struct KindRow {
    uint8_t completion[2], symbol[2];
    char token[10];
} KindRow;

static const KindRow kind_rows[] = {
    [SHEEN_KIND_VARIABLE] = {{6, 6}, {13, 13}, "variable"},
    [SHEEN_KIND_CONSTANT] = {{21, 6}, {14, 14}, "variable"},
    [SHEEN_KIND_PARAMETER] = {{6, 6}, {13, 13}, "parameter"},
    [SHEEN_KIND_MEMBER] = {{5, 5}, {8, 8}, "property"},
    [SHEEN_KIND_FUNCTION] = {{3, 3}, {12, 12}, "function"},
    [SHEEN_KIND_STRUCT] = {{22, 7}, {23, 5}, "struct"},
    [SHEEN_KIND_BLOCK] = {{8, 8}, {11, 11}, "interface"},
    [SHEEN_KIND_MACRO] = {{21, 1}, {14, 14}, "macro"},
    [SHEEN_KIND_FILE] = {{17, 17}, {1, 1}},
    [SHEEN_KIND_KEYWORD] = {{14, 14}},
    [SHEEN_KIND_TYPE] = {{7, 7}},
    [SHEEN_KIND_LAYOUT] = {{10, 10}},
    [SHEEN_KIND_EXTENSION] = {{9, 9}},
};

#endif
