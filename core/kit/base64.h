/* base64url (RFC 4648, section 5) with no padding, which needs no escaping in JSON or in a URL. */
#ifndef SEEDBED_KIT_BASE64_H
#define SEEDBED_KIT_BASE64_H

#include <seedbed/types.h>

static inline size_t sb_base64_size(size_t bytes) { return (4 * bytes + 2) / 3; }
static inline size_t sb_base64_bytes(size_t size) { return 3 * size / 4; }

/* Writes sb_base64_size(count) characters. */
void sb_base64_write(const uint8_t *bytes, size_t count, char *out);

/* Writes sb_base64_bytes(text.size) bytes. False unless sb_base64_write could have written `text`.
 */
SB_MUST_USE bool sb_base64_read(sb_text text, uint8_t *out);

#endif
