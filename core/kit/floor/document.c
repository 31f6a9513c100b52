/* Entities and properties in a document. */
#include "kit/art/properties.h"
#include "kit/floor/floor.h"

void sb_put_properties(sb_document *out, sb_properties properties) {
    sb_open_list(out, "properties");
    for (size_t i = 0; i < properties.count; i++) {
        const sb_property *property = &properties.items[i];
        sb_open_object(out, NULL);
        sb_put_string(out, "name", sb_string(property->name));
        sb_put_string(out, "type", sb_property_type_name(property->type));
        sb_put_string(out, "value", sb_string(property->value));
        sb_close_object(out);
    }
    sb_close_list(out);
}

void sb_put_entity(sb_document *out, const sb_entity *entity) {
    sb_put_string(out, "kind", sb_entity_kind_name(entity->kind));
    sb_put_string(out, "name", entity->name);
    sb_put_integer(out, "x", entity->x);
    sb_put_integer(out, "y", entity->y);
    sb_put_integer(out, "level", entity->level);
    sb_put_integer(out, "price", entity->price);
    sb_put_integer(out, "key", entity->key);
}

void sb_put_entity_details(sb_document *out, const sb_entity *entity) {
    sb_put_integer(out, "cost", entity->cost);
    sb_put_integer(out, "value", entity->value);
    sb_put_string(out, "type", entity->mark == NULL ? "" : sb_string(entity->mark->type));
    sb_put_properties(out, entity->properties);
}
