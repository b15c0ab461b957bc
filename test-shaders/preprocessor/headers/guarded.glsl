// A comment may come before the guard.
#ifndef GUARDED
#define GUARDED
float guarded() { return 1.0; }
#endif
