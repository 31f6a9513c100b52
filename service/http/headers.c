#include "headers.h"

#include "query.h"

#include <string.h>
#include <strings.h>

/* Whether parameters such as "q=0.000" forbid a coding. */
static bool has_no_weight(sb_text parameters) {
    while (parameters.size > 0) {
        sb_text value = text_split(&parameters, ';');
        if (sb_text_is_word(sb_text_trim(text_split(&value, '=')), "q")) {
            bool zero = true;
            for (size_t i = 0; i < value.size; i++) {
                zero &= value.data[i] < '1' || value.data[i] > '9';
            }
            return zero;
        }
    }
    return false;
}

static void add_codings(request_headers *headers, sb_text list) {
    while (list.size > 0) {
        sb_text parameters = text_split(&list, ',');
        sb_text coding = sb_text_trim(text_split(&parameters, ';'));
        if (sb_text_is_word(coding, "gzip") || sb_text_is_word(coding, "x-gzip")) {
            headers->gzip = has_no_weight(parameters) ? FORBIDDEN : ALLOWED;
        } else if (sb_text_is_word(coding, "*")) {
            headers->any_coding = has_no_weight(parameters) ? FORBIDDEN : ALLOWED;
        }
    }
}

static void add_length(request_headers *headers, sb_text digits) {
    uint64_t length = 0;
    bool valid = digits.size > 0;
    for (size_t i = 0; i < digits.size && valid; i++) {
        valid = digits.data[i] >= '0' && digits.data[i] <= '9';
        length = length > UINT64_MAX / 20 ? length : length * 10 + (uint64_t)(digits.data[i] - '0');
    }
    headers->ambiguous_length |=
        !valid || headers->chunked || (headers->has_length && headers->length != length);
    headers->has_length = true;
    headers->length = length;
}

/* libmicrohttpd drops the blanks before a value and no others. It would not take "chunked " for
 * "chunked", and would wait for the client to close, so what frames a body is read as it does. */
static sb_text without_indent(sb_text value) {
    while (value.size > 0 && (value.data[0] == ' ' || value.data[0] == '\t')) {
        value = (sb_text){value.data + 1, value.size - 1};
    }
    return value;
}

void headers_add(request_headers *headers, sb_text name, sb_text value) {
    sb_text exact = without_indent(value);
    value = sb_text_trim(value);
    if (sb_text_is_word(name, "Accept-Encoding")) {
        add_codings(headers, value);
    } else if (sb_text_is_word(name, "If-None-Match")) {
        if (headers->if_none_match_count < MAX_LISTED_HEADERS) {
            headers->if_none_match[headers->if_none_match_count++] = value;
        }
    } else if (sb_text_is_word(name, "Content-Length")) {
        add_length(headers, exact);
    } else if (sb_text_is_word(name, "Transfer-Encoding")) {
        headers->ambiguous_length |=
            headers->has_length || headers->chunked || !sb_text_is_word(exact, "chunked");
        headers->chunked = true;
    } else if (sb_text_is_word(name, "Content-Encoding")) {
        headers->content_encoding = value;
    } else if (sb_text_is_word(name, "User-Agent")) {
        headers->from_godot = sb_text_is_word(text_split(&value, '/'), "GodotEngine");
    } else if (sb_text_is_word(name, "Origin")) {
        headers->origin = value;
    } else if (sb_text_is_word(name, "Authorization")) {
        headers->authorization = value;
    } else if (sb_text_is_word(name, "Access-Control-Request-Headers")) {
        headers->preflight_headers = value;
    } else {
        /* A proxy may read "Content-Length : 5" as a length, where it would be ignored here. */
        headers->ambiguous_length |= sb_text_trim(name).size != name.size;
    }
}

bool headers_accept_gzip(const request_headers *headers) {
    return (headers->gzip == UNSAID ? headers->any_coding : headers->gzip) == ALLOWED;
}

bool headers_match_etag(const request_headers *headers, const char *etag) {
    for (size_t i = 0; i < headers->if_none_match_count; i++) {
        for (sb_text list = headers->if_none_match[i]; list.size > 0;) {
            sb_text tag = sb_text_trim(text_split(&list, ','));
            if (tag.size > 2 && memcmp(tag.data, "W/", 2) == 0) {
                tag = (sb_text){tag.data + 2, tag.size - 2};
            }
            if (sb_text_equal(tag, sb_text_of(etag)) || sb_text_equal(tag, sb_text_of("*"))) {
                return true;
            }
        }
    }
    return false;
}

bool headers_authorize(const request_headers *headers, sb_text token) {
    sb_text given = headers->authorization;
    if (!sb_text_is_word(text_split(&given, ' '), "Bearer") || token.size == 0) {
        return false;
    }
    given = sb_text_trim(given);
    /* The loop's length and its branches depend on what was given alone. */
    volatile size_t difference = given.size ^ token.size;
    for (size_t i = 0; i < given.size; i++) {
        difference |= (unsigned char)(given.data[i] ^ token.data[i * (i < token.size)]);
    }
    return difference == 0;
}

static sb_text take_origin(sb_text *list) {
    sb_text origin = sb_text_trim(text_split(list, ','));
    origin.size -= origin.size > 0 && origin.data[origin.size - 1] == '/';
    return origin;
}

/* A scheme, "://" and a host with no path or pattern; or "null", which local files send. */
static bool is_origin(sb_text text) {
    sb_text rest = text;
    sb_text scheme = text_split(&rest, ':');
    bool fits = scheme.size > 0 && rest.size > 2 && memcmp(rest.data, "//", 2) == 0;
    for (size_t i = 2; fits && i < rest.size; i++) {
        fits = strchr("/*?# ", rest.data[i]) == NULL;
    }
    return fits || sb_text_equal(text, sb_text_of("null"));
}

bool origins_are_valid(sb_text list, sb_text *wrong) {
    if (sb_text_equal(list, sb_text_of("*")) || sb_text_equal(list, sb_text_of("none"))) {
        return true;
    }
    do {
        *wrong = take_origin(&list);
    } while (is_origin(*wrong) && list.size > 0);
    return is_origin(*wrong);
}

bool origin_is_listed(sb_text origin, sb_text list) {
    while (origin.size > 0 && list.size > 0) {
        sb_text listed = take_origin(&list);
        if (listed.size == origin.size && strncasecmp(listed.data, origin.data, origin.size) == 0) {
            return true;
        }
    }
    return false;
}
