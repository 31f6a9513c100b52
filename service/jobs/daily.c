#include "daily.h"

#include <assert.h>
#include <nettle/base16.h>
#include <nettle/hmac.h>
#include <nettle/version.h>
#include <string.h>
#include <time.h>

date_text date_text_of(int32_t day) {
    assert(day >= 0 && day <= LAST_DAY);
    time_t start = (time_t)day * DAY_SECONDS;
    struct tm parts;
    date_text date;
    (void)strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&start, &parts));
    return date;
}

bool date_parse(sb_text text, int32_t *day) {
    date_text given = {""};
    struct tm parts = {0};
    if (text.size != sizeof given.text - 1 ||
        strptime(memcpy(given.text, text.data, text.size), "%Y-%m-%d", &parts) == NULL) {
        return false;
    }
    /* Writing it again catches 30 February, and every other spelling that strptime lets by. */
    int64_t days = timegm(&parts) / DAY_SECONDS;
    *day = (int32_t)days;
    return days >= 0 && days <= LAST_DAY && strcmp(date_text_of(*day).text, given.text) == 0;
}

bool daily_name_is_valid(sb_text name) {
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    bool valid = name.size > 0 && name.size <= DAILY_LONGEST_NAME;
    for (size_t i = 0; valid && i < name.size; i++) {
        valid = memchr(allowed, name.data[i], sizeof allowed - 1) != NULL;
    }
    return valid;
}

static void add_text(struct hmac_sha256_ctx *hmac, sb_text text) {
    hmac_sha256_update(hmac, text.size, (const uint8_t *)text.data);
}

daily_seed daily_seed_of(sb_text secret, sb_text name, int32_t day) {
    struct hmac_sha256_ctx hmac;
    hmac_sha256_set_key(&hmac, secret.size, (const uint8_t *)secret.data);
    add_text(&hmac, name);
    add_text(&hmac, sb_text_of("/"));
    add_text(&hmac, sb_text_of(date_text_of(day).text));
    uint8_t digest[SHA256_DIGEST_SIZE];
#if NETTLE_VERSION_MAJOR < 4
    hmac_sha256_digest(&hmac, sizeof digest, digest);
#else
    hmac_sha256_digest(&hmac, digest);
#endif
    daily_seed seed = {""};
    base16_encode_update(seed.text, (sizeof seed.text - 1) / 2, digest);
    return seed;
}
