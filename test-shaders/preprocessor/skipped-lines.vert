// sheen: -E
// In a skipped group, a # begins a directive only if nothing but space and comments is before it on its line.
#version 450
#if 0
plain lines

    of any kind # endif
a / b # endif
"an #endif in a string" # endif
/* a comment
#endif
*/ text # endif
// #endif
   /* before */ #  else
int first;
#endif
#ifdef MISSING
continued \
#endif
	#elif 1
int second;
#endif
