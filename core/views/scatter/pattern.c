#include "views/scatter/pattern.h"

#include "base/order.h"

#include <assert.h>
#include <float.h>

/* Darts are thrown block by block. No radius is wider than a block, so all that can kill a dart
 * lies in its own block or in the eight round it. */
enum { ROUNDS = 8, BLOCK_BITS = 12, BLOCK = 1 << BLOCK_BITS };

static const struct round {
    int32_t radius;
    int32_t darts;    /* In a block, on average. */
    int32_t end_rank; /* The share of all points that this round and the earlier ones make. */
} rounds[ROUNDS] = {
    {3584, 1, 39000},   {2560, 3, 100000},  {1792, 6, 210000},  {1344, 16, 406000},
    {1152, 24, 603000}, {1024, 32, 791000}, {1024, 80, 920000}, {1024, 200, 1000000},
};

/* A block has fewer darts than twice its mean plus this. */
enum { SPARE_DARTS = 16, MOST_DARTS = 2 * 200 + SPARE_DARTS };

/* Loops run over whole vectors, past the end of what counts. */
enum { LANES = 8 };

/* The points that reach a block lie in a square of nine spacings, which holds no more than this. */
enum { MOST_NEAR = 127, NONE = -1 };

/* Coordinates count from the first block of the working area, and are held as floats. Those are
 * exact, and so is any squared distance that is short enough to matter. */
typedef struct near_point {
    float x, z;
    int32_t next;
} near_point;

/* The darts of one row of blocks that outlived the earlier rounds, by block. */
typedef struct survivors {
    float *x, *z;
    int32_t *priorities;
    uint64_t *keys;
    int32_t *starts; /* Block b has those from starts[b + 1] up to starts[b + 2]. */
} survivors;

/* Both ends are included. */
typedef struct box {
    int32_t min_x, min_z, max_x, max_z;
} box;

struct sb_pattern {
    double *odds[ROUNDS]; /* Poisson's weights for each number of darts, summed. */
    int32_t side;         /* Of the grid of blocks. */
    int32_t *first_near;  /* For each block, a list of the points that reach it. */
    near_point *near;
    int32_t near_count;
    survivors rows[3];
    sb_pattern_point *points;
    size_t count;

    /* Of the area in hand. */
    int64_t first_block_x, first_block_z;
    box wanted;
    int32_t ranks;
};

static int32_t dart_limit(int round) { return 2 * rounds[round].darts + SPARE_DARTS; }

/* The last round that makes a rank below `ranks`. Later ones cannot change it. */
static int last_round(int32_t ranks) {
    int round = 0;
    while (round < ROUNDS - 1 && rounds[round].end_rank < ranks) {
        round++;
    }
    return round;
}

/* How far beyond the area a round's points must be known. Each later round looks one radius out for
 * its rivals, and one more for the points that kill those. */
static int32_t margin_of(int round, int last) {
    int32_t margin = 0;
    for (int later = round + 1; later <= last; later++) {
        margin += 2 * rounds[later].radius;
    }
    return margin;
}

double sb_pattern_most_points(double width, double depth) {
    const double densest = 1.155; /* 2 / sqrt(3), of a hexagonal packing. */
    return densest * (width + 1) * (depth + 1) + 1;
}

double sb_pattern_work(double width, double depth, int32_t ranks) {
    const double block_work = 150;
    const double dart_work = 3;
    int last = last_round(ranks);
    double work = 0;
    for (int round = 0; round <= last; round++) {
        double more = 2.0 * (margin_of(round, last) + rounds[round].radius) + 2 * BLOCK;
        work += (width * SB_PATTERN_SPACING + more) * (depth * SB_PATTERN_SPACING + more) /
                (BLOCK * BLOCK) * (block_work + dart_work * rounds[round].darts);
    }
    return work;
}

static bool tabulate_odds(sb_pattern *pattern, sb_arena *arena) {
    for (int round = 0; round < ROUNDS; round++) {
        double *odds = SB_TAKE(arena, double, dart_limit(round));
        if (odds == NULL) {
            return false;
        }
        double weight = 1;
        odds[0] = weight;
        for (int32_t darts = 1; darts < dart_limit(round); darts++) {
            weight *= (double)rounds[round].darts / darts;
            odds[darts] = odds[darts - 1] + weight;
        }
        pattern->odds[round] = odds;
    }
    return true;
}

static bool reserve_row(survivors *row, size_t blocks, sb_arena *arena) {
    size_t room = blocks * MOST_DARTS + LANES;
    *row = (survivors){0};
    row->x = SB_TAKE(arena, float, room);
    row->z = SB_TAKE(arena, float, room);
    row->priorities = SB_TAKE(arena, int32_t, room);
    row->keys = SB_TAKE(arena, uint64_t, room);
    row->starts = SB_TAKE(arena, int32_t, blocks + 3);
    return row->x && row->z && row->priorities && row->keys && row->starts;
}

sb_pattern *sb_pattern_create(int32_t side, sb_arena *arena) {
    assert(side <= SB_PATTERN_MAX_SIDE);
    sb_pattern *pattern = SB_NEW(arena, sb_pattern, 1);
    if (pattern == NULL || !tabulate_odds(pattern, arena)) {
        return NULL;
    }
    pattern->side = (side + 2 * (margin_of(0, ROUNDS - 1) + rounds[0].radius)) / BLOCK + 2;
    size_t blocks = (size_t)pattern->side;
    double spacings = (double)side / SB_PATTERN_SPACING;
    pattern->first_near = SB_TAKE(arena, int32_t, blocks * blocks);
    pattern->near = SB_TAKE(arena, near_point, blocks * blocks * MOST_NEAR);
    pattern->points = SB_TAKE(arena, sb_pattern_point, sb_pattern_most_points(spacings, spacings));
    bool ready = pattern->first_near && pattern->near && pattern->points;
    for (size_t i = 0; ready && i < SB_COUNT(pattern->rows); i++) {
        ready = reserve_row(&pattern->rows[i], blocks, arena);
    }
    return ready ? pattern : NULL;
}

SB_INLINE box grown(box area, int32_t by) {
    return (box){area.min_x - by, area.min_z - by, area.max_x + by, area.max_z + by};
}

SB_INLINE box blocks_of(box area) {
    return (box){area.min_x >> BLOCK_BITS, area.min_z >> BLOCK_BITS, area.max_x >> BLOCK_BITS,
                 area.max_z >> BLOCK_BITS};
}

SB_INLINE bool holds(box area, int32_t x, int32_t z) {
    return x >= area.min_x && x <= area.max_x && z >= area.min_z && z <= area.max_z;
}

SB_INLINE size_t whole_vectors(int32_t count) {
    return ((size_t)count + LANES - 1) & ~(size_t)(LANES - 1);
}

/* One round, in the area in hand. */
typedef struct pass {
    int round;
    sb_random stream;
    float radius_squared;
    int32_t next_radius; /* 0 in the last round. */
    box known;           /* Where its points come out right. */
    box blocks;          /* Where it throws darts. */
} pass;

/* The number of summed weights that do not pass a uniform share of their total. */
SB_INLINE int32_t count_darts(const double *odds, int32_t limit, uint64_t bits) {
    double share = (double)(int64_t)(bits >> 32) * 0x1p-32 * odds[limit - 1];
    int32_t low = 0;
    for (int32_t left = limit; left > 1; left -= left / 2) {
        low += odds[low + left / 2 - 1] <= share ? left / 2 : 0;
    }
    return low;
}

/* In 32 bits, which every vector unit can multiply. */
SB_INLINE uint32_t dart_bits(uint64_t key, uint32_t dart) {
    uint32_t bits = (uint32_t)key + dart * UINT32_C(0x9E3779B9);
    bits = (bits ^ (bits >> 16)) * UINT32_C(0x21F0AAAD) ^ (uint32_t)(key >> 32);
    bits = (bits ^ (bits >> 15)) * UINT32_C(0x735A2D97);
    return bits ^ (bits >> 15);
}

/* Adds the survivors of one block to `row`, which has `count`, and returns how many it then has. */
SB_INLINE int32_t throw_darts(const sb_pattern *pattern, const pass *now, uint64_t key,
                              int32_t block_x, int32_t block_z, const survivors *row,
                              int32_t count) {
    float xs[MOST_DARTS];
    float zs[MOST_DARTS];
    float nearest[MOST_DARTS];
    int32_t darts = count_darts(pattern->odds[now->round], dart_limit(now->round), sb_mix(key));
    size_t room = whole_vectors(darts);
    assert(darts <= (int32_t)room && room <= MOST_DARTS);
    for (uint32_t i = 0; i < (uint32_t)room; i++) {
        uint32_t bits = dart_bits(key, i);
        xs[i] = (float)(block_x * BLOCK + (int32_t)(bits % BLOCK));
        zs[i] = (float)(block_z * BLOCK + (int32_t)(bits >> (32 - BLOCK_BITS)));
        nearest[i] = FLT_MAX;
    }
    int32_t at = pattern->first_near[block_z * pattern->side + block_x];
    for (; at != NONE; at = pattern->near[at].next) {
        near_point point = pattern->near[at];
        for (size_t i = 0; i < room; i++) {
            float x = xs[i] - point.x;
            float z = zs[i] - point.z;
            nearest[i] = sb_min_float(nearest[i], x * x + z * z);
        }
    }
    /* Nearly all darts die, at random, so a branch for each would often be mispredicted. */
    uint16_t alive[MOST_DARTS];
    size_t alive_count = 0;
    for (int32_t i = 0; i < darts; i++) {
        alive[alive_count] = (uint16_t)i;
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): darts <= room. */
        alive_count += nearest[i] > now->radius_squared;
    }
    for (size_t i = 0; i < alive_count; i++, count++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): it was set above. */
        row->x[count] = xs[alive[i]];
        row->z[count] = zs[alive[i]];
        row->keys[count] = sb_random_at((sb_random){key}, alive[i]);
        row->priorities[count] = (int32_t)(row->keys[count] >> 33);
    }
    return count;
}

/* A row outside the pass's blocks is left empty. */
SB_VECTORISED static void scatter_throw_row(const sb_pattern *pattern, const pass *now,
                                            int32_t block_z, const survivors *row) {
    bool thrown = block_z >= now->blocks.min_z && block_z <= now->blocks.max_z;
    sb_random line = {sb_random_at(now->stream, (uint64_t)(pattern->first_block_z + block_z))};
    int32_t count = 0;
    row->starts[now->blocks.min_x] = 0;
    for (int32_t block_x = now->blocks.min_x; block_x <= now->blocks.max_x; block_x++) {
        row->starts[block_x + 1] = count;
        uint64_t key = sb_random_at(line, (uint64_t)(pattern->first_block_x + block_x));
        count = thrown ? throw_darts(pattern, now, key, block_x, block_z, row, count) : 0;
    }
    row->starts[now->blocks.max_x + 2] = row->starts[now->blocks.max_x + 3] = count;
    for (int32_t i = count; i < count + LANES; i++) {
        row->x[i] = row->z[i] = 0;
        row->priorities[i] = -1;
    }
}

/* How many in the three blocks round `block_x` are near (x, z), with as high a priority. */
SB_INLINE int32_t count_rivals(const survivors *row, int32_t block_x, float x, float z,
                               int32_t priority, float radius_squared) {
    int32_t first = row->starts[block_x];
    size_t room = whole_vectors(row->starts[block_x + 3] - first);
    const float *xs = row->x + first;
    const float *zs = row->z + first;
    const int32_t *priorities = row->priorities + first;
    int32_t rivals = 0;
    for (size_t i = 0; i < room; i++) {
        float east = xs[i] - x;
        float north = zs[i] - z;
        rivals += (east * east + north * north <= radius_squared) & (priorities[i] >= priority);
    }
    return rivals;
}

SB_INLINE void add_point(sb_pattern *pattern, const pass *now, int32_t x, int32_t z, uint64_t key) {
    if (now->next_radius > 0) {
        box reached = blocks_of(grown((box){x, z, x, z}, now->next_radius));
        for (int32_t block_z = reached.min_z; block_z <= reached.max_z; block_z++) {
            for (int32_t block_x = reached.min_x; block_x <= reached.max_x; block_x++) {
                int32_t *first = &pattern->first_near[block_z * pattern->side + block_x];
                pattern->near[pattern->near_count] = (near_point){(float)x, (float)z, *first};
                *first = pattern->near_count++;
            }
        }
    }
    sb_random draws = {key};
    int32_t low = now->round == 0 ? 0 : rounds[now->round - 1].end_rank;
    uint64_t range = (uint64_t)(rounds[now->round].end_rank - low);
    int32_t rank = low + (int32_t)sb_multiply_high(sb_random_at(draws, SB_DRAW_RANK), range);
    if (rank < pattern->ranks && holds(pattern->wanted, x, z)) {
        pattern->points[pattern->count++] = (sb_pattern_point){.draws = draws,
                                                               .x = x - pattern->wanted.min_x,
                                                               .z = z - pattern->wanted.min_z,
                                                               .rank = rank};
    }
}

/* Makes points of those in `row` whose only rival is themselves. */
SB_VECTORISED static void scatter_settle_row(sb_pattern *pattern, const pass *now,
                                             const survivors *row) {
    for (int32_t i = 0; i < row->starts[now->blocks.max_x + 2]; i++) {
        int32_t x = (int32_t)row->x[i];
        int32_t z = (int32_t)row->z[i];
        if (!holds(now->known, x, z)) {
            continue;
        }
        int32_t rivals = 0;
        for (size_t j = 0; j < SB_COUNT(pattern->rows); j++) {
            rivals += count_rivals(&pattern->rows[j], x >> BLOCK_BITS, row->x[i], row->z[i],
                                   row->priorities[i], now->radius_squared);
        }
        if (rivals == 1) {
            add_point(pattern, now, x, z, row->keys[i]);
        }
    }
}

/* A row is settled once the next has been thrown. Its points cannot reach the row after that, so
 * no dart meets a point of its own round. */
static void play_round(sb_pattern *pattern, sb_seed seed, int round, int last) {
    int32_t radius = rounds[round].radius;
    box known = grown(pattern->wanted, margin_of(round, last));
    pass now = {.round = round,
                .stream = sb_stream(seed, "scatter/round", (uint64_t)round),
                .radius_squared = (float)(radius * radius),
                .next_radius = round < last ? rounds[round + 1].radius : 0,
                .known = known,
                .blocks = blocks_of(grown(known, radius))};
    for (int32_t block_z = now.blocks.min_z - 1; block_z <= now.blocks.max_z + 1; block_z++) {
        scatter_throw_row(pattern, &now, block_z, &pattern->rows[(block_z + 1) % 3]);
        if (block_z > now.blocks.min_z) {
            scatter_settle_row(pattern, &now, &pattern->rows[block_z % 3]);
        }
    }
}

sb_pattern_points sb_pattern_find(sb_pattern *pattern, sb_seed seed, sb_pattern_area area,
                                  int32_t ranks) {
    int last = last_round(ranks);
    int32_t margin = margin_of(0, last) + rounds[0].radius;
    pattern->first_block_x = sb_divide_down(area.x - margin, BLOCK);
    pattern->first_block_z = sb_divide_down(area.z - margin, BLOCK);
    int32_t x = (int32_t)(area.x - pattern->first_block_x * BLOCK);
    int32_t z = (int32_t)(area.z - pattern->first_block_z * BLOCK);
    pattern->wanted = (box){x, z, x + area.width - 1, z + area.depth - 1};
    box blocks = blocks_of(grown(pattern->wanted, margin));
    assert(blocks.max_x < pattern->side && blocks.max_z < pattern->side);
    for (int32_t i = 0; i < (blocks.max_z + 1) * pattern->side; i++) {
        pattern->first_near[i] = NONE;
    }
    pattern->ranks = ranks;
    pattern->near_count = 0;
    pattern->count = 0;
    for (int round = 0; round <= last; round++) {
        play_round(pattern, seed, round, last);
    }
    return (sb_pattern_points){pattern->points, pattern->count};
}
