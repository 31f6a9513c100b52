/* The vocabulary that every Seedbed header shares: statuses, text, exact decimals and lists. */
#ifndef SEEDBED_TYPES_H
#define SEEDBED_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SB_BEGIN_DECLS extern "C" {
#define SB_END_DECLS }
#else
#define SB_BEGIN_DECLS
#define SB_END_DECLS
#endif

#ifdef __GNUC__
#define SB_MUST_USE __attribute__((warn_unused_result))
#if defined(__MINGW32__) && !defined(__clang__) /* There, "printf" means Microsoft's dialect. */
#define SB_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define SB_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
#else
#define SB_MUST_USE
#define SB_PRINTF(format_at, first_at)
#endif

#define SB_COUNT(array) (sizeof(array) / sizeof((array)[0]))

SB_BEGIN_DECLS

typedef enum sb_status {
    SB_OK,
    SB_INVALID,    /* A value is malformed or out of its range. */
    SB_IMPOSSIBLE, /* Each value is valid, but together they cannot be met. */
    SB_NO_MEMORY,  /* The arena is exhausted. */
    SB_CANCELLED,  /* The context's `progress` stopped the work. */
    SB_NOT_FOUND   /* The engine has no such pack. The core itself never gives this. */
} sb_status;

/* Borrowed UTF-8. It need not end in a zero byte, and may hold one. */
typedef struct sb_text {
    const char *data;
    size_t size;
} sb_text;

/* Borrows a C string. */
sb_text sb_text_of(const char *string);
bool sb_text_equal(sb_text a, sb_text b);
/* Whether `text` is `word`, but for the case of ASCII letters. */
bool sb_text_is_word(sb_text text, const char *word);
/* Drops blanks from both ends: spaces, no-break spaces, tabs and line ends. */
sb_text sb_text_trim(sb_text text);
/* How many bytes at the start of `text` are well-formed UTF-8. */
size_t sb_text_valid_size(sb_text text);

/* An exact decimal, counted in millionths. Write one as SB_EXACT(0.03). */
typedef int64_t sb_decimal;
#define SB_DECIMAL_PLACES 6
#define SB_DECIMAL_ONE INT64_C(1000000)
#define SB_EXACT(number) ((sb_decimal)((number)*1e6 + ((number) < 0 ? -0.5 : 0.5)))

static inline double sb_decimal_value(sb_decimal decimal) {
    return (double)decimal / (double)SB_DECIMAL_ONE;
}

/* A borrowed array, as it stands in a parameter struct. */
#define SB_LIST_OF(type)                                                                           \
    struct {                                                                                       \
        const type *items;                                                                         \
        size_t count;                                                                              \
    }

SB_END_DECLS

#endif
