/* Request headers. The input is lines of "Name:value". */
#include "headers.h"
#include "query.h"
#include "support.h"

#include <stdlib.h>
#include <strings.h>

#define TOKEN "s3cret"
#define ETAG "\"0123456789abcdef\""
#define BLANKS "([ \t\r]|\xC2\xA0|\xE2\x80\xAF)*"

/* Where the strictest reader of HTTP finds the end of the body. */
typedef struct framing {
    int lengths, codings;
    bool malformed;
    uint64_t length;
} framing;

static bool is_named(sb_text name, const char *expected) {
    return name.size == strlen(expected) && strncasecmp(name.data, expected, name.size) == 0;
}

static void add_framing(framing *strict, sb_text name, sb_text value) {
    /* Lengths from here up are all refused as too large, so they need not be told apart. */
    const uint64_t huge = UINT64_C(1) << 59;
    if (is_named(name, "content-length")) {
        char *digits = strndup(value.data, value.size);
        REQUIRE(digits != NULL);
        uint64_t length = strtoull(digits, NULL, 10);
        free(digits);
        length = length < huge ? length : huge;
        strict->malformed |= !matches(value, "^[ \t]*[0-9]+$") ||
                             (strict->lengths++ > 0 && length != strict->length);
        strict->length = length;
    } else if (is_named(name, "transfer-encoding")) {
        strict->codings++;
        strict->malformed |= !matches(value, "^[ \t]*[cC][hH][uU][nN][kK][eE][dD]$");
    } else {
        strict->malformed |= matches(name, "^[ \t]|[ \t]$");
    }
}

static void require_framing(const request_headers *headers, framing strict) {
    if (strict.malformed || strict.codings + (strict.lengths > 0) > 1) {
        REQUIRE(headers->ambiguous_length);
    } else if (!headers->ambiguous_length) {
        REQUIRE(headers->chunked == (strict.codings > 0));
        REQUIRE(headers->has_length == (strict.lengths > 0));
        REQUIRE(headers->length == strict.length ||
                (headers->length > UINT32_MAX && strict.length > UINT32_MAX));
    }
}

static request_headers with(request_headers headers, const char *name, const char *value) {
    headers_add(&headers, sb_text_of(name), sb_text_of(value));
    return headers;
}

static bool mentions(sb_text text, const char *word) {
    for (size_t size = strlen(word); text.size >= size; text.data++, text.size--) {
        if (strncasecmp(text.data, word, size) == 0) {
            return true;
        }
    }
    return false;
}

/* Gzip is never sent unasked, and the last word on it holds, whatever came before. */
static void require_codings(const request_headers *headers, sb_text input) {
    REQUIRE(!headers_accept_gzip(headers) || (mentions(input, "accept-encoding") &&
                                              (mentions(input, "gzip") || mentions(input, "*"))));
    request_headers allowed = with(*headers, "accept-encoding", "br, GZIP ; q=0.001, *;q=0");
    request_headers forbidden = with(*headers, "Accept-Encoding", "gzip;Q=0.000, *");
    REQUIRE(headers_accept_gzip(&allowed) && !headers_accept_gzip(&forbidden));
}

static void require_etags(const request_headers *headers) {
    bool listed = false;
    bool is_text = true;
    for (size_t i = 0; i < headers->if_none_match_count; i++) {
        sb_text list = headers->if_none_match[i];
        is_text &= memchr(list.data, '\0', list.size) == NULL;
        listed |= matches(list, "(^|,)" BLANKS "(W/)?(" ETAG "|\\*)" BLANKS "(,|$)");
    }
    REQUIRE(!is_text || headers_match_etag(headers, ETAG) == listed);
}

static void require_access(const request_headers *headers) {
    sb_text given = headers->authorization;
    REQUIRE(headers_authorize(headers, sb_text_of(TOKEN)) ==
            (given.size > 0 && matches(given, "^[bB][eE][aA][rR][eE][rR] " BLANKS TOKEN "$")));
    REQUIRE(!headers_authorize(headers, sb_text_of("")));
    REQUIRE(origin_is_listed(headers->origin, sb_text_of("https://a.test/ ,,http://B.test:81")) ==
            (is_named(headers->origin, "https://a.test") ||
             is_named(headers->origin, "http://b.test:81")));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const sb_text input = {(const char *)data, size};
    request_headers headers = {0};
    framing strict = {0};
    for (sb_text rest = input; rest.size > 0;) {
        sb_text value = text_split(&rest, '\n');
        sb_text name = text_split(&value, ':');
        headers_add(&headers, name, value);
        add_framing(&strict, name, value);
    }
    require_framing(&headers, strict);
    require_codings(&headers, input);
    require_etags(&headers);
    require_access(&headers);
    return 0;
}
