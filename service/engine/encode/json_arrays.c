/* Numbers become text a batch at a time. A vectorisable pass splits each at its point, and a second
 * copies digits from a table, three at a time and with no loop. A batch with a number too long for
 * that goes the ordinary way. */
#include "json_arrays.h"

#include "json_writer.h"

#include <math.h>
#include <stdlib.h>

enum {
    BATCH = 256,
    GROUP_DIGITS = 3,
    GROUP = 1000,
    MAX_PLACES = 2 * GROUP_DIGITS,
    SHORT_LIMIT = 1000000000, /* A short number has fewer units of its last place than this. */
    ITEM_ROOM = sizeof ",-123456789.123456"
};

/* Three digits. Four bytes are always copied, and the excess is written over. */
typedef struct group {
    char text[5];          /* A point, then the digits. */
    uint8_t whole_size;    /* Without leading zeros, but at least 1. */
    uint8_t fraction_size; /* With the point and without trailing zeros, or 0 for all zeros. */
    uint8_t padding;
} group;

/* clang-format off */
#define GROUP_OF(a, b, c) \
    {{'.', '0' + (a), '0' + (b), '0' + (c)}, (a) ? 3 : (b) ? 2 : 1, (c) ? 4 : (b) ? 3 : (a) ? 2 : 0, 0}
#define TEN(a, b) \
    GROUP_OF(a, b, 0), GROUP_OF(a, b, 1), GROUP_OF(a, b, 2), GROUP_OF(a, b, 3), GROUP_OF(a, b, 4), \
    GROUP_OF(a, b, 5), GROUP_OF(a, b, 6), GROUP_OF(a, b, 7), GROUP_OF(a, b, 8), GROUP_OF(a, b, 9)
#define HUNDRED(a) \
    TEN(a, 0), TEN(a, 1), TEN(a, 2), TEN(a, 3), TEN(a, 4), \
    TEN(a, 5), TEN(a, 6), TEN(a, 7), TEN(a, 8), TEN(a, 9)
/* clang-format on */

static const group groups[GROUP] = {HUNDRED(0), HUNDRED(1), HUNDRED(2), HUNDRED(3), HUNDRED(4),
                                    HUNDRED(5), HUNDRED(6), HUNDRED(7), HUNDRED(8), HUNDRED(9)};

static inline char *copy_group(char *at, uint32_t number, size_t from, size_t size) {
    memcpy(at, (const char *)&groups[number] + from, sizeof(uint32_t));
    return at + size;
}

static inline char *write_leading_group(char *at, uint32_t number) {
    size_t size = groups[number].whole_size;
    return copy_group(at, number, 1 + GROUP_DIGITS - size, size);
}

static inline char *write_whole(char *at, uint32_t whole) {
    if (whole < GROUP) {
        return write_leading_group(at, whole);
    }
    if (whole < GROUP * GROUP) {
        at = write_leading_group(at, whole / GROUP);
    } else {
        at = write_leading_group(at, whole / (GROUP * GROUP));
        at = copy_group(at, whole / GROUP % GROUP, 1, GROUP_DIGITS);
    }
    return copy_group(at, whole % GROUP, 1, GROUP_DIGITS);
}

static inline char *write_thousandths(char *at, uint32_t fraction) {
    return copy_group(at, fraction, 0, groups[fraction].fraction_size);
}

static inline char *write_millionths(char *at, uint32_t fraction) {
    char *short_end = write_thousandths(at, fraction / GROUP);
    uint32_t rest = fraction % GROUP;
    char *long_end = copy_group(at + GROUP_DIGITS + 1, rest, 1, groups[rest].fraction_size) - 1;
    return rest == 0 ? short_end : long_end;
}

typedef struct batch {
    size_t count;
    int fraction_groups; /* 0 for no fraction, 1 for thousandths and 2 for millionths. */
    int32_t negative[BATCH], wholes[BATCH], fractions[BATCH];
} batch;

static inline char *write_items(char *restrict at, const batch *run, int fraction_groups) {
    size_t count = run->count;
    for (size_t i = 0; i < count; i++) {
        at[0] = ',';
        at[1] = '-';
        at = write_whole(at + 1 + run->negative[i], (uint32_t)run->wholes[i]);
        if (fraction_groups == 1) {
            at = write_thousandths(at, (uint32_t)run->fractions[i]);
        } else if (fraction_groups == 2) {
            at = write_millionths(at, (uint32_t)run->fractions[i]);
        }
    }
    return at;
}

static void put_batch(sb_document *document, const batch *run) {
    json_writer *writer = (json_writer *)document;
    char *start = buffer_reserve(writer->out, run->count * ITEM_ROOM);
    if (start == NULL) {
        return;
    }
    /* Each constant gets a loop of its own. */
    char *end = NULL;
    if (run->fraction_groups == 0) {
        end = write_items(start, run, 0);
    } else {
        end = run->fraction_groups == 1 ? write_items(start, run, 1) : write_items(start, run, 2);
    }
    if (!writer->after_value) { /* A list's first item takes no comma. */
        end--;
        memmove(start, start + 1, (size_t)(end - start));
        writer->after_value = true;
    }
    buffer_commit(writer->out, end);
}

/* Rounds as sb_number_round does. False if a number is not short. */
static bool split_floats(const float *values, int places, batch *run) {
    run->fraction_groups = (places + GROUP_DIGITS - 1) / GROUP_DIGITS;
    double scale = (double)sb_number_round(1, places);
    double inverse = 1 / scale;
    double widening = (double)sb_number_round(1, GROUP_DIGITS * run->fraction_groups - places);
    float limit = (float)(SHORT_LIMIT / scale) / 2;
    size_t count = run->count;
    int32_t short_count = 0;
    for (size_t i = 0; i < count; i++) {
        short_count += fabsf(values[i]) < limit;
    }
    if (places > MAX_PLACES || (size_t)short_count < count) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        int32_t units = (int32_t)((double)fabsf(values[i]) * scale + 0.5);
        /* Half a unit outweighs the error of multiplying by an inverse. */
        int32_t whole = (int32_t)((units + 0.5) * inverse);
        run->negative[i] = (values[i] < 0) & (units != 0);
        run->wholes[i] = whole;
        run->fractions[i] = (int32_t)((units - whole * scale) * widening);
    }
    return true;
}

static bool split_integers(const int32_t *values, batch *run) {
    size_t count = run->count;
    int32_t short_count = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t is_short = (values[i] > -SHORT_LIMIT) & (values[i] < SHORT_LIMIT);
        short_count += is_short;
        run->negative[i] = values[i] < 0;
        run->wholes[i] = abs(is_short ? values[i] : 0);
    }
    return (size_t)short_count == count;
}

static void start_batch(batch *run, size_t left) {
    run->count = left < BATCH ? left : BATCH;
    run->fraction_groups = 0;
}

void json_put_floats(sb_document *document, const float *values, size_t count, int places) {
    batch run;
    for (size_t done = 0; done < count; done += BATCH) {
        start_batch(&run, count - done);
        if (split_floats(values + done, places, &run)) {
            put_batch(document, &run);
            continue;
        }
        for (size_t i = 0; i < run.count; i++) {
            sb_put_real(document, NULL, (double)values[done + i], places);
        }
    }
}

void json_put_integers(sb_document *document, const int32_t *values, size_t count) {
    batch run;
    for (size_t done = 0; done < count; done += BATCH) {
        start_batch(&run, count - done);
        if (split_integers(values + done, &run)) {
            put_batch(document, &run);
            continue;
        }
        for (size_t i = 0; i < run.count; i++) {
            sb_put_integer(document, NULL, values[done + i]);
        }
    }
}

void json_put_bytes(sb_document *document, const uint8_t *values, size_t count) {
    batch run;
    for (size_t done = 0; done < count; done += BATCH) {
        start_batch(&run, count - done);
        for (size_t i = 0; i < run.count; i++) {
            run.negative[i] = 0;
            run.wholes[i] = values[done + i];
        }
        put_batch(document, &run);
    }
}
