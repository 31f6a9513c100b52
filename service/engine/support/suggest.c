#include "suggest.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST = 40 };

/* Keeps letters and digits in lower case, so that "roomWidth" is no distance from "room_width". */
static size_t fold(sb_text text, char out[LONGEST + 1]) {
    size_t size = 0;
    for (size_t i = 0; i < text.size && size < LONGEST; i++) {
        char each = text.data[i];
        if (each >= 'A' && each <= 'Z') {
            out[size++] = (char)(each - 'A' + 'a');
        } else if ((each >= 'a' && each <= 'z') || (each >= '0' && each <= '9')) {
            out[size++] = each;
        }
    }
    out[size] = '\0';
    return size;
}

static size_t min_size(size_t a, size_t b) { return a < b ? a : b; }

/* Edits from `a` to `b`, where swapping two neighbours is one. */
static size_t edit_distance(const char *a, size_t a_size, const char *b, size_t b_size) {
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_size; i++) {
        for (size_t j = 0; j <= b_size; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = min_size(min_size(cost[i - 1][j], cost[i][j - 1]) + 1,
                                cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = min_size(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_size][b_size];
}

void suggestion_offer(suggestion *search, const char *name) {
    enum { SHORTEST_PART = 4, PART_DISTANCE = 3 };
    char typed[LONGEST + 1] = "";
    char known[LONGEST + 1] = "";
    size_t typed_size = fold(search->typed, typed);
    size_t known_size = fold(sb_text_of(name), known);
    size_t distance = edit_distance(typed, typed_size, known, known_size);
    if (distance > (known_size + 1) / 3) {
        bool is_part = min_size(typed_size, known_size) >= SHORTEST_PART &&
                       (strstr(known, typed) != NULL || strstr(typed, known) != NULL);
        if (!is_part) {
            return;
        }
        distance = min_size(distance, PART_DISTANCE);
    }
    if (search->best == NULL || distance < search->distance) {
        search->best = name;
        search->distance = distance;
    }
}

void suggestion_offer_rows(suggestion *search, const sb_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        suggestion_offer(search, table->rows[i].name);
    }
}

sb_phrase suggestion_phrase(const suggestion *search, const char *prefix, const char *otherwise) {
    sb_phrase phrase;
    if (search->best == NULL) {
        (void)snprintf(phrase.text, sizeof phrase.text, "%s", otherwise);
    } else {
        (void)snprintf(phrase.text, sizeof phrase.text, " Did you mean %s%s?", prefix,
                       search->best);
    }
    return phrase;
}
