/* The one list of generators. */
#include <seedbed/generator.h>

#define GENERATOR(name) extern const sb_generator name;
#include "generators.inc"
#undef GENERATOR

const sb_generator *const *sb_generators(void) {
    static const sb_generator *const all[] = {
#define GENERATOR(name) &(name),
#include "generators.inc"
        NULL};
    return all;
}

const sb_generator *sb_generator_find(sb_text name) {
    const sb_generator *const *generator = sb_generators();
    while (*generator != NULL && !sb_text_equal(sb_text_of((*generator)->name), name)) {
        generator++;
    }
    return *generator;
}

const sb_asset *sb_asset_find(sb_text name) {
    for (const sb_generator *const *generator = sb_generators(); *generator != NULL; generator++) {
        const sb_asset *asset = (*generator)->asset;
        if (asset != NULL && sb_text_equal(sb_text_of(asset->name), name)) {
            return asset;
        }
    }
    return NULL;
}
