// Only glslang looks beside the outer includer too.
#include "sibling.h"
