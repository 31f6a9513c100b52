/* pack.json. One set of tables drives its reading and its JSON Schema. */
#ifndef SERVICE_MANIFEST_H
#define SERVICE_MANIFEST_H

#include "drawing.h"

/* An item of "rooms" or "maps". */
typedef struct manifest_source {
    const char *file;
    drawing_options options;
    sb_pack_room room; /* Only what a designer sets. */
} manifest_source;

typedef struct manifest_preset {
    const char *name, *generator;
    const json_t *parameters;
} manifest_preset;

typedef SB_LIST_OF(manifest_source) manifest_sources;

/* It borrows from the tree that it was read from. */
typedef struct manifest {
    sb_pack pack; /* Without rooms, maps, art and presets. */
    manifest_sources rooms, maps;
    SB_LIST_OF(manifest_preset) presets;
    const json_t *solid_layers, *solid_values;
    const char *unused;
} manifest;

typedef enum manifest_kind {
    MANIFEST_INTEGER, /* int32_t */
    MANIFEST_DECIMAL,
    MANIFEST_FLAG,
    MANIFEST_TEXT,
    MANIFEST_PACK_NAME,
    MANIFEST_COLOR,
    MANIFEST_CHOICE,     /* An enum. */
    MANIFEST_CHOICES,    /* One word or a list of them, as bits of a uint32_t. */
    MANIFEST_MIRROR,     /* A flag or a choice, as a uint32_t. */
    MANIFEST_PROPERTIES, /* sb_properties */
    MANIFEST_NAMES,      /* These three stay JSON: a list of texts, */
    MANIFEST_VALUES,     /* a list of texts and whole numbers, */
    MANIFEST_PARAMETERS, /* and any object. */
    MANIFEST_OBJECT,
    MANIFEST_LIST
} manifest_kind;

typedef struct manifest_field {
    const char *name;
    manifest_kind kind;
    size_t offset;
    int64_t min, max; /* Of a number, or of the size of a text or a list. */
    const char *const *choices;
    const struct manifest_section *section;
    bool required;
    const char *help;
} manifest_field;

typedef struct manifest_section {
    const manifest_field *fields;
    size_t count, struct_size;
    const void *defaults; /* Of a list's items. */
    bool has_shorthand;   /* A text stands for an object with only the first field. */
} manifest_section;

extern const manifest_section manifest_root;

/* The fields that a room's own properties may set too, ended by NULL. */
extern const char *const manifest_room_settings[];

manifest manifest_defaults(void);
void manifest_read(importer *self, const json_t *root, manifest *out);

/* Lets the properties of a room's file set its types, weight, floors and so on. */
void manifest_apply_properties(importer *self, sb_properties properties, manifest_source *source);

/* presets.c: checks each preset's values, and gives the pack the presets. */
void presets_import(importer *self, const manifest *source);

#endif
