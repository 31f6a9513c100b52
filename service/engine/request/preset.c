#include "preset.h"

#include "json_input.h"
#include "suggest.h"

static sb_status read_values(const sb_pack_preset *preset, sb_problems *problems, json_t **out) {
    sb_status status =
        json_input_load(sb_text_of(preset->parameters), "preset", "The preset", problems, out);
    return status != SB_OK || json_is_object(*out)
               ? status
               : sb_report(problems, SB_INVALID, "preset",
                           "The preset's parameters are not an object. Build the pack again.");
}

sb_status preset_load(const loaded_pack *pack, const sb_generator *generator, sb_text name,
                      sb_problems *problems, json_t **out) {
    *out = NULL;
    if (pack == NULL) {
        return sb_report(problems, SB_INVALID, "preset",
                         "A preset belongs to a pack. Give pack too, or leave out preset.");
    }
    suggestion closest = {.typed = name};
    const char *other_family = NULL;
    for (size_t i = 0; i < pack->content.presets.count; i++) {
        const sb_pack_preset *preset = &pack->content.presets.items[i];
        const sb_generator *owner = sb_generator_find(sb_text_of(preset->generator));
        bool is_named = sb_text_equal(name, sb_text_of(preset->name));
        if (owner == NULL || family_of(owner) != family_of(generator)) {
            other_family = is_named ? preset->generator : other_family;
        } else if (is_named) {
            return read_values(preset, problems, out);
        } else {
            suggestion_offer(&closest, preset->name);
        }
    }
    if (other_family != NULL) {
        return sb_report(problems, SB_INVALID, "preset", "The preset %s is for %s, not for %s.",
                         sb_quote(name).text, sb_quote(sb_text_of(other_family)).text,
                         family_of(generator)->name);
    }
    return sb_report(problems, SB_INVALID, "preset", "The pack %s has no preset %s for %s.%s",
                     pack->content.name, sb_quote(name).text, family_of(generator)->name,
                     suggestion_phrase(&closest, "", "").text);
}
