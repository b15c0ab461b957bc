#version 100
// sheen: -C --error-column
#if MISSING
#endif
#if 0 && MISSING
#endif
#if (1
#endif
#if 1 / 0
#endif
#if 1.0
#endif
#if defined
#endif extra
#ifdef
#endif
#ifdef A B
#else
#else
#elif 1
#endif
#endif
#define ASKS defined X
#if ASKS
#endif
#if 1
