#include "deep/inner.h"
