#include <seedbed/game_engine.h>

const char *const sb_game_engine_names[] = {"none", "unity", "godot", "unreal", NULL};
