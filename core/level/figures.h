/* The level's figures. */
#ifndef SEEDBED_LEVEL_FIGURES_H
#define SEEDBED_LEVEL_FIGURES_H

#include <seedbed/figures.h>

extern const sb_figures sb_level_figure_set;

#endif
