/* The `engine` parameter. Game engines and their importers want different things of one file
 * format, so a request may say which of them the file is for. */
#ifndef SEEDBED_GAME_ENGINE_H
#define SEEDBED_GAME_ENGINE_H

#include <seedbed/params.h>

SB_BEGIN_DECLS

typedef enum sb_game_engine {
    SB_GAME_ENGINE_NONE,
    SB_GAME_ENGINE_UNITY,
    SB_GAME_ENGINE_GODOT,
    SB_GAME_ENGINE_UNREAL
} sb_game_engine;

/* "none", "unity", "godot" and "unreal", ended by NULL. */
extern const char *const sb_game_engine_names[];

/* The row of `sb_game_engine engine`. Where the format is the same for every engine, `check` sets
 * it back to SB_GAME_ENGINE_NONE. */
/* clang-format off */
#define SB_GAME_ENGINE_ROW(type, help_text)                                                        \
    {.name = "engine", .kind = SB_CHOICE, SB_FIELD(type, engine),                                  \
     .choices = sb_game_engine_names, .late = true, .help = (help_text)}
/* clang-format on */

SB_END_DECLS

#endif
