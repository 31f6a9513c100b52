#include "manifest.h"

#include "json_input.h"
#include "request_builder.h"
#include "tree.h"

static void check_value(importer *self, const sb_generator *generator, const char *name,
                        const json_t *value, sb_context *context) {
    const sb_generator *taker = family_member_taking(generator, sb_text_of(name), value);
    if (strcmp(name, "preset") == 0) {
        import_fault(self, "A preset cannot name another. Copy the other's values into it.");
        return;
    }
    request_builder builder;
    builder_begin(&builder, taker == NULL ? generator : taker, context);
    json_t *single = json_pack("{sO}", name, value);
    builder_add_object(&builder, single);
    if (single == NULL || builder.status == SB_NO_MEMORY) {
        import_out_of_memory(self);
    }
    json_decref(single);
    /* The request has named its pack by then, but a path here is still a mistake. */
    pack_hold none;
    if (builder.choice.pack.name.size > 0 &&
        pack_set_find(NULL, builder.choice.pack.name, NULL, &none) == SB_INVALID) {
        (void)!pack_set_find(NULL, builder.choice.pack.name, context->problems, &none);
    }
}

/* The values are read from the very text that requests will use. */
static void check_preset(importer *self, const sb_pack_preset *preset, sb_problems *problems) {
    sb_arena scratch = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &scratch, .problems = problems};
    problems->count = 0;
    const sb_generator *generator = generator_named(sb_text_of(preset->generator), "", problems);
    json_t *parameters = NULL;
    if (json_input_load(sb_text_of(preset->parameters), "", "parameters", problems, &parameters) ==
        SB_NO_MEMORY) {
        import_out_of_memory(self);
    }
    const char *name;
    const json_t *value;
    json_object_foreach(generator == NULL ? NULL : parameters, name, value) {
        check_value(self, generator, name, value, &context);
    }
    for (size_t i = 0; i < problems->count; i++) {
        import_fault(self, "%s", problems->items[i].message);
    }
    json_decref(parameters);
    sb_arena_free(&scratch);
}

void presets_import(importer *self, const manifest *source) {
    sb_problems *problems = IMPORT_NEW(self, sb_problems, 1);
    for (size_t i = 0; i < source->presets.count && !self->stopped; i++) {
        const manifest_preset *given = &source->presets.items[i];
        if (given->generator == NULL) {
            continue;
        }
        import_place before = import_enter(self, "presets[%zu]", i);
        sb_pack_preset preset = {
            .name = given->name, .generator = given->generator, .parameters = "{}"};
        if (json_is_object(given->parameters)) {
            preset.parameters = value_text(self, given->parameters).data;
        }
        check_preset(self, &preset, problems);
        IMPORT_PUSH(self, self->pack.presets, preset);
        self->at = before;
    }
}
