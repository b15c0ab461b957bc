/* A workspace keeps the memory of finished compilations for the next, which then takes no page faults.
 *
 * It has a few regions, each as large as the largest compilation that has borrowed it, within a bound. */
#include "driver/library/workspace.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct Region {
    size_t size;
    max_align_t memory[];
} Region;

enum { MOST_SPARE_REGIONS = 32, LARGEST_REGION = 64 << 20 };

struct sheen_workspace {
    _Atomic(Region *) spares[MOST_SPARE_REGIONS];
    atomic_size_t holders; /* its owner, and the results that have borrowed from it */
};

sheen_workspace *sheen_workspace_create(void)
{
    sheen_workspace *workspace = calloc(1, sizeof *workspace);
    if (workspace)
        workspace->holders = 1;
    return workspace;
}

void sheen_workspace_destroy(sheen_workspace *workspace)
{
    if (!workspace || --workspace->holders > 0)
        return;
    for (size_t i = 0; i < MOST_SPARE_REGIONS; i++)
        free(workspace->spares[i]);
    free(workspace);
}

Loan borrow_memory(sheen_workspace *workspace)
{
    if (!workspace)
        return (Loan){0};
    workspace->holders++;
    for (size_t i = 0; i < MOST_SPARE_REGIONS; i++) {
        Region *region = workspace->spares[i] ? atomic_exchange(&workspace->spares[i], NULL) : NULL;
        if (region)
            return (Loan){workspace, region, {(char *)region->memory, region->size}};
    }
    return (Loan){workspace};
}

/* Null if memory is short, which only costs the next compilation some time. */
static Region *large_enough(Region *region, size_t wanted)
{
    if (region && region->size >= wanted)
        return region;
    free(region);
    region = malloc(sizeof *region + wanted);
    if (region)
        region->size = wanted;
    return region;
}

void return_memory(const Loan *loan)
{
    if (!loan->workspace)
        return;
    Region *region = large_enough(loan->region, MINIMUM(loan->reserve.wanted, LARGEST_REGION));
    for (size_t i = 0; region && i < MOST_SPARE_REGIONS; i++)
        region = atomic_exchange(&loan->workspace->spares[i], region);
    free(region);
    sheen_workspace_destroy(loan->workspace);
}
