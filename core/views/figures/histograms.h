/* The picture of /stats: a sheet with a histogram for each figure. */
#ifndef SEEDBED_VIEWS_FIGURES_HISTOGRAMS_H
#define SEEDBED_VIEWS_FIGURES_HISTOGRAMS_H

#include "views/figures/distribution.h"

#include <seedbed/figures.h>

double sb_histograms_pixels(const sb_figures *figures);

/* `distributions` are sorted, and in the order of the generator's figures. */
SB_MUST_USE sb_status sb_histograms_draw(const sb_generator *generator,
                                         const sb_distribution *distributions, sb_arena *arena,
                                         sb_image *out);

#endif
