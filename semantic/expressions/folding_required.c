/* Constant expressions that the reference leaves unfolded (section 4.3.3). */
#include "semantic/expressions/internal.h"

Node *fold_where_required(Sema *sema, Node *node)
{
    (void)sema;
    return node;
}
