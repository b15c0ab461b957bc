/* What crosses between WebAssembly and the JavaScript of web/source/. */
#ifndef SHEEN_DRIVER_WEB_BOUNDARY_H
#define SHEEN_DRIVER_WEB_BOUNDARY_H

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORTED(name) __attribute__((export_name(#name)))
#else
#define IMPORTED(name)
#define EXPORTED(name)
#endif

#endif
