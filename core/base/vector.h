/* Vector paths, chosen when the program loads. Each must give the bits of the scalar build
 * (SB_SCALAR), so it keeps the order of every floating-point operation. */
#ifndef SEEDBED_BASE_VECTOR_H
#define SEEDBED_BASE_VECTOR_H

#include <stdint.h> /* Also tells whether the C library is glibc, whose loader makes the choice. */

/* Marks a static function of plain loops, which is compiled once for each vector width. Its name
 * must be unique in the library, as clang 14 exports the chooser. aarch64 needs no choice: all of
 * its processors have NEON. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(SB_SCALAR)
#define SB_VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define SB_VECTORISED
#endif

/* For what a vectorised function calls, so that it is compiled at the caller's width. */
#ifdef __GNUC__
#define SB_INLINE static inline __attribute__((always_inline))
#else
#define SB_INLINE static inline
#endif

/* A hint that `address` will soon be read. */
#ifdef __GNUC__
#define SB_PREFETCH(address) __builtin_prefetch(address)
#else
#define SB_PREFETCH(address) ((void)(address))
#endif

#endif
