/* A dungeon's outputs, for its descriptor. Each takes checked parameters, and has beside it what it
 * costs on the worst seed. */
#ifndef SEEDBED_DUNGEON_OUTPUTS_H
#define SEEDBED_DUNGEON_OUTPUTS_H

#include <seedbed/dungeon.h>

sb_status sb_dungeon_document(const void *given, sb_context *context, sb_document *out);
sb_cost sb_dungeon_document_cost(const sb_dungeon_params *params);

sb_status sb_dungeon_picture(const void *given, sb_context *context, sb_image *out);
sb_cost sb_dungeon_picture_cost(const sb_dungeon_params *params);

sb_status sb_dungeon_text(const void *given, sb_context *context, sb_text *out);
sb_cost sb_dungeon_text_cost(const sb_dungeon_params *params);

sb_status sb_dungeon_tile_map(const void *given, sb_context *context, struct sb_tile_map *out);
sb_cost sb_dungeon_tile_map_cost(const sb_dungeon_params *params);

#endif
