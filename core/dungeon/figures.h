/* The dungeon's figures. */
#ifndef SEEDBED_DUNGEON_FIGURES_H
#define SEEDBED_DUNGEON_FIGURES_H

#include <seedbed/figures.h>

extern const sb_figures sb_dungeon_figure_set;

#endif
