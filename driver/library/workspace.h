/* What a result borrows from a sheen_workspace. */
#ifndef SHEEN_DRIVER_LIBRARY_WORKSPACE_H
#define SHEEN_DRIVER_LIBRARY_WORKSPACE_H

#include "sheen.h"
#include "support/arena.h"

typedef struct Loan {
    sheen_workspace *workspace; /* or null */
    struct Region *region;      /* null if the workspace had none to spare */
    Reserve reserve;
} Loan;

Loan borrow_memory(sheen_workspace *workspace);

/* Call once nothing in the reserve is in use. */
void return_memory(const Loan *loan);

#endif
