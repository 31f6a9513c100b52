/* Usage: noise_rate MILLIONTHS. Prints the samples a second of terrain's default chunk at that
 * frequency. bench_ground.py links it both to today's core and to that of release 1.0. */
#include "measure.h"

#include <seedbed/terrain.h>

#include <stdio.h>
#include <stdlib.h>

static void generate(void *argument) {
    static char memory[1 << 20];
    sb_terrain_params *params = argument;
    params->cx = (params->cx + 1) % 64;
    sb_arena arena = sb_arena_make(memory, sizeof memory, 0);
    sb_terrain chunk;
    measure_require(sb_terrain_generate(params, &arena, &chunk));
}

int main(int count, char **arguments) {
    sb_terrain_params params = sb_terrain_defaults();
    params.seed = sb_text_of("world");
    params.noise.frequency = count > 1 ? strtol(arguments[1], NULL, 10) : params.noise.frequency;
    printf("%g\n", (params.size + 1) * (params.size + 1) / measure_seconds(generate, &params));
    return 0;
}
