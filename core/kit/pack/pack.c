/* A pack's defaults, and the parameter that carries one. */
#include <seedbed/pack.h>

const char *const sb_pool_names[] = {"chest", "treasure", "shop", "secret", NULL};

sb_pack sb_pack_defaults(void) {
    return (sb_pack){.rules = {.budget = {.base = SB_EXACT(3),
                                          .per_floor = SB_EXACT(2),
                                          .per_distance = SB_EXACT(0.5),
                                          .max = SB_EXACT(SB_PACK_MAX_NUMBER)},
                               .floors = 10,
                               .price_growth = 25,
                               .price_spread = 20,
                               .max_drops = 2,
                               .secret_drops = 3,
                               .min_wares = 3,
                               .max_wares = 5,
                               .chest_one_in = 8}};
}

sb_pack_ref *sb_pack_ref_in(const sb_table *table, void *params) {
    _Static_assert(offsetof(sb_pack_ref, name) == 0, "the row's field begins the reference");
    const sb_param *row = sb_table_find(table, sb_text_of("pack"));
    return row == NULL ? NULL : (void *)((char *)params + row->offset);
}

sb_status sb_pack_ref_check(const sb_pack_ref *ref, sb_problems *problems) {
    if (ref->content == NULL && ref->name.size > 0) {
        return sb_report(problems, SB_INVALID, "pack", "No pack called %s is loaded.",
                         sb_quote(ref->name).text);
    }
    if (ref->content != NULL && ref->content->index == NULL) {
        return sb_report(problems, SB_INVALID, "pack",
                         "The pack is not prepared. Pass it to sb_pack_prepare first.");
    }
    return SB_OK;
}
