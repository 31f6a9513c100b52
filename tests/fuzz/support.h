/* What the fuzzers share. */
#ifndef FUZZ_SUPPORT_H
#define FUZZ_SUPPORT_H

#include "buffer.h"

#include <seedbed/generator.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Ends the run with a report, upon which libFuzzer saves the input. */
#define REQUIRE(property) ((property) ? (void)0 : fail(#property, __FILE__, __LINE__))
_Noreturn void fail(const char *property, const char *file, int line);

/* Takes `count` bytes, up to eight, off the front of `input` as a number. Past the end they are 0.
 */
uint64_t take_bytes(sb_text *input, size_t count);

/* A context with an empty arena and no problems. Each call frees what the last one's held. */
sb_context *fresh_context(void);

/* A refusal must say why, in messages that a JSON reply can carry. */
void require_explained(sb_status status, const sb_problems *problems);

/* Whether `text` has no zero byte, and matches an extended regular expression. The pattern must be
 * a literal, as it is compiled once. */
bool matches(sb_text text, const char *pattern);

/* Well-formed UTF-8 as Windows saves "Unicode": little-endian UTF-16 after a byte-order mark. */
sb_text as_utf16(sb_text text, sb_arena *arena);

/* Reads a URL such as "/v1/dungeon?seed=a" as the daemon does, and checks it. */
sb_status read_url(sb_text url, sb_context *context, sb_request *out);

bool requests_equal(const sb_request *a, const sb_request *b);

/* A checked request must pass a second check unchanged, and its URL must read back as itself. */
void require_canonical(const sb_request *request, sb_arena *arena);

#endif
