/* What weather does to the bare land: gullies, knolls, crags, ledges and shores, and the climate
 * that follows. All of it fades out towards a valley's floor, so that water still finds its way. */
#include "world/batch.h"

/* Noise at the size of what a walker sees. Only the longest wave follows the landmass's size. */
SB_VECTORISED static void roughen_hills(sb_batch *restrict batch, uint32_t key, float girth) {
    int32_t lanes = sb_batch_lanes(batch);
    for (int32_t i = 0; i < lanes; i++) {
        batch->warp_x[i] += batch->x[i];
        batch->warp_z[i] += batch->z[i];
    }
    sb_noise_lanes((sb_noise_octave){key + 3, {0.28F, -0.96F}, 74 * girth}, batch->warp_x,
                   batch->warp_z, lanes, &batch->noises[0]);
    sb_noise_lanes((sb_noise_octave){key + 4, {0.96F, -0.28F}, 10 + 14 * girth}, batch->warp_x,
                   batch->warp_z, lanes, &batch->noises[1]);
    sb_noise_lanes((sb_noise_octave){key + 5, {0.6F, 0.8F}, 6.5F}, batch->warp_x, batch->warp_z,
                   lanes, &batch->noises[2]);
    for (int32_t i = 0; i < lanes; i++) {
        sb_pair knolls = {batch->noises[0].a[i], batch->noises[0].b[i]};
        sb_pair rocks = {batch->noises[1].a[i], batch->noises[1].b[i]};
        sb_pair stones = {batch->noises[2].a[i], batch->noises[2].b[i]};
        batch->warp_x[i] += (knolls.a * 17 + rocks.b * 3.5F) * girth;
        batch->warp_z[i] += (knolls.b * 17 + rocks.a * 3.5F) * girth;
        batch->lumps[i] = knolls.a + 0.28F * rocks.a + 0.05F * stones.a;
        float stony = sb_min_float(batch->fields[SB_FIELD_LEDGES][i], 0.5F) * 0.4F +
                      0.2F * batch->hill.crest[i];
        float tor = knolls.b + 0.6F * rocks.a + 0.17F * stones.a + stony - 0.92F;
        batch->tors[i] = sb_ease(tor * 6) * (2.6F + 2.4F * stones.b + 6 * tor);
        batch->crags[i] = 0.42F - sqrtf(knolls.b * knolls.b + 0.002F) -
                          0.42F * sqrtf(rocks.b * rocks.b + 0.004F) - 0.15F * fabsf(stones.b);
        batch->grain[i] = rocks.b + 0.6F * stones.b;
        batch->hill.gullying[i] = sb_ease(batch->hill.slope[i] * 2.4F + 0.14F) *
                                  sb_ease(1.2F - 1.2F * batch->hill.crest[i]);
        batch->hill.hollow[i] = 0;
    }
}

typedef struct gully_octave {
    float wavelength, depth, cosine, sine;
} gully_octave;

/* An angle in turns as the share of 2^32, which wraps by itself. */
SB_INLINE uint32_t phase_of(float turns) { return (uint32_t)(int32_t)(turns * 0x1p24F) << 8; }

/* Two parabolas that stand in for a sine, times 2^60. */
SB_INLINE float wave_of(uint32_t phase) {
    float t = (float)(int32_t)phase;
    return t * (0x1p31F - fabsf(t));
}

/* A corner of a lattice lays stripes with a phase of its own: their cosine and their sine. */
SB_INLINE sb_pair corner_stripes(uint32_t corner, uint32_t phase) {
    uint32_t bits = sb_scramble(corner);
    phase += (bits >> 1) + (bits >> 3);
    return (sb_pair){wave_of(phase + (1U << 30)), wave_of(phase)};
}

SB_INLINE sb_pair stripes_at(uint32_t key, sb_pair place, sb_pair across) {
    int32_t column = sb_floor_int(place.a);
    int32_t row = sb_floor_int(place.b);
    float u = place.a - (float)column;
    float v = place.b - (float)row;
    uint32_t west = (uint32_t)column * SB_COLUMN_PRIME + key;
    uint32_t east = west + SB_COLUMN_PRIME;
    uint32_t south = (uint32_t)row * SB_ROW_PRIME;
    uint32_t north = south + SB_ROW_PRIME;
    uint32_t phase = phase_of(u * across.a + v * across.b);
    sb_pair sw = corner_stripes(west ^ south, phase);
    sb_pair se = corner_stripes(east ^ south, phase - phase_of(across.a));
    sb_pair nw = corner_stripes(west ^ north, phase - phase_of(across.b));
    sb_pair ne = corner_stripes(east ^ north, phase - phase_of(across.a) - phase_of(across.b));
    u = u * u * (3 - 2 * u);
    v = v * v * (3 - 2 * v);
    return (sb_pair){sb_lerp(sb_lerp(sw.a, se.a, u), sb_lerp(nw.a, ne.a, u), v) * 0x1p-60F,
                     sb_lerp(sb_lerp(sw.b, se.b, u), sb_lerp(nw.b, ne.b, u), v) * 0x1p-60F};
}

SB_INLINE sb_pair turned(gully_octave octave, float x, float z, float factor) {
    return (sb_pair){x * (octave.cosine * factor) - z * (octave.sine * factor),
                     x * (octave.sine * factor) + z * (octave.cosine * factor)};
}

/* Gullies run down the fall line, and bend it, so that those of the next octave branch off. */
SB_VECTORISED static void cut_hill_gullies(sb_batch *restrict batch, uint32_t key,
                                           gully_octave octave) {
    int32_t lanes = sb_batch_lanes(batch);
    float per_wave = 1 / octave.wavelength;
    for (int32_t i = 0; i < lanes; i++) {
        float steepness = sb_length(batch->hill.x[i], batch->hill.z[i]) + 1e-6F;
        float slope = batch->hill.slope[i];
        batch->hill.side_x[i] = -batch->hill.z[i] * (1 / steepness);
        batch->hill.side_z[i] = batch->hill.x[i] * (1 / steepness);
        batch->hill.depth[i] = octave.depth * sb_min_float(steepness, slope) *
                               batch->hill.gullying[i] *
                               sb_ease(batch->hill.rise[i] * 2.2F * per_wave / slope);
        batch->hill.gullying[i] *= sb_ease(slope * 1.3F + 0.1F + batch->swell[i] * 0.6F);
    }
    for (int32_t i = 0; i < lanes; i++) {
        sb_pair wave =
            stripes_at(key, turned(octave, batch->warp_x[i], batch->warp_z[i], per_wave),
                       turned(octave, batch->hill.side_x[i], batch->hill.side_z[i], 0.9F));
        batch->hill.cosine[i] = wave.a;
        batch->hill.sine[i] = wave.b;
    }
    for (int32_t i = 0; i < lanes; i++) {
        float cosine = batch->hill.cosine[i];
        float sine = batch->hill.sine[i];
        float size = sqrtf(cosine * cosine + sine * sine + 0.09F);
        float bend = batch->hill.depth[i] * 0.8F * sine / (fabsf(sine) + 0.3F * size);
        cosine /= size;
        float profile = batch->hill.depth[i] * cosine * (0.6F + 0.55F * cosine * cosine);
        batch->planes[SB_PLANE_HEIGHT][i] += profile * (octave.wavelength * 0.11F);
        batch->hill.hollow[i] -= profile;
        batch->hill.x[i] -= batch->hill.side_x[i] * bend;
        batch->hill.z[i] -= batch->hill.side_z[i] * bend;
    }
}

SB_VECTORISED static void add_hill_knolls(sb_batch *restrict batch, float zoom, float girth) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float rise = batch->hill.rise[i];
        float slope = batch->hill.slope[i];
        float rugged = sb_ease((slope - 0.3F) * 2.2F);
        float swell_room = (slope * 13 + 8) * zoom;
        float knoll_room = (slope * 4.5F + 3) * girth;
        /* A mountain valley falls too steeply for rough ground to dam it. */
        rise += rugged * 9 * girth;
        float crag_room = rugged * (5.5F + 8 * batch->hill.crest[i]) * girth;
        float height = batch->planes[SB_PLANE_HEIGHT][i] + 0.5F + 0.4F * girth;
        height += batch->swell[i] * swell_room * rise / (rise + 1.8F * swell_room);
        height += batch->lumps[i] * (0.35F + knoll_room * rise / (rise + 1.5F * knoll_room));
        height += batch->crags[i] * crag_room * rise / (rise + 2 * crag_room + 0.1F);
        height += batch->tors[i] * girth * sb_ease(rise / (3 * zoom) - 0.3F) * (1 - rugged);
        batch->planes[SB_PLANE_HEIGHT][i] = height + batch->grain[i] * 0.09F;
    }
}

/* Both steps move heights without changing their order, so they make no hollow. */
SB_VECTORISED static void shape_hill_cliffs(sb_batch *restrict batch, float girth) {
    float bed = 56 * girth; /* The thickness of a bed of rock. */
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float height = batch->planes[SB_PLANE_HEIGHT][i];
        float rise = batch->hill.rise[i];
        float slope = batch->hill.slope[i];
        float ledges = batch->fields[SB_FIELD_LEDGES][i];
        float coast = batch->fields[SB_FIELD_COAST][i];

        float beds = height / bed + batch->broad[i] * 0.7F + batch->crags[i] * 0.1F;
        int32_t number = sb_floor_int(beds);
        float within = beds - (float)number;
        float hardness = sb_jitter(0, number);
        float step = sb_ease((within - 0.5F) * 3.2F + 0.5F) - within;
        height += step * bed * 0.6F *
                  sb_ease(ledges + batch->swell[i] * 0.6F + batch->lumps[i] * 0.55F +
                          hardness * 0.55F - 0.42F) *
                  sb_ease(slope * 4 - 0.9F) * sb_ease(rise * 1.6F / bed) * sb_ease(height / bed);

        /* Waves flatten a beach, and cut a cliff behind it where the land stands high. */
        float shore = 0.8F + 1.6F * girth;
        float flat = 1 / (1 + height * height / (shore * shore * 4));
        float beach = height * (1 - coast * flat * sb_min_float(0.3F + slope * 1.6F, 0.8F));
        float cliff = coast * girth * 30 * sb_ease(slope * 4 - 0.2F) *
                      sb_ease(0.75F + batch->broad[i] * 1.3F + ledges * 0.5F);
        cliff *= rise / (rise + cliff * 0.6F + 0.1F);
        float foot = shore * (1.5F + batch->crags[i] * 1.2F) + slope * batch->grain[i] * 3;
        float exposed = 0.25F + 0.75F * sb_ease(batch->fields[SB_FIELD_OFFSHORE][i] * 7 + 2.5F);
        float sandy = shore * (coast * exposed * (0.3F + slope + batch->swell[i] * 0.25F) +
                               sb_saturate(cliff / 8));
        float face = sb_ease((height - foot) / (0.3F + slope * (2.5F + 5.5F * girth)));
        batch->planes[SB_PLANE_HEIGHT][i] =
            beach + cliff * face * (1 - sb_ease(height / (110 * girth)));
        batch->planes[SB_PLANE_SAND][i] =
            sb_saturate(0.5F + (sandy - beach + batch->grain[i] * 0.08F) * 2.5F) * (1 - face);
    }
}

/* Hollows and floors are damp. Hollows and slopes that face +z, the north, are cool. */
SB_VECTORISED static void finish_hills(sb_batch *restrict batch, const sb_landmass *restrict land) {
    float lapse = 0.011F / land->girth;
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float offshore = batch->fields[SB_FIELD_OFFSHORE][i];
        float sea_bed = batch->fields[SB_FIELD_SEA_BED][i];
        float moisture = batch->fields[SB_FIELD_MOISTURE][i];
        float temperature = batch->fields[SB_FIELD_TEMPERATURE][i];
        float inshore = 1 - sb_ease(offshore);
        float height = sb_lerp(sea_bed, batch->planes[SB_PLANE_HEIGHT][i], inshore);
        height = sb_clamp_float(height, land->ocean.bed, land->ocean.ceiling);
        float hollow = batch->hill.hollow[i];
        float shade = -batch->hill.z[i];
        float low = 1 - sb_ease(batch->hill.rise[i] / (batch->hill.slope[i] * 90 * land->zoom));
        float damp = low * (0.02F + batch->valley.floor[i] * 0.0007F / land->zoom) +
                     hollow * 0.05F + shade * 0.06F + batch->hill.slope[i] * 0.06F - 0.04F +
                     batch->broad[i] * 0.11F + batch->lumps[i] * 0.06F + batch->grain[i] * 0.015F;
        float warm = batch->swell[i] * 0.9F + batch->lumps[i] * 0.5F + batch->grain[i] * 0.25F -
                     hollow * 1.3F - shade * 1.6F - sb_positive(height) * lapse;
        bool open = offshore >= 1;
        batch->planes[SB_PLANE_HEIGHT][i] = open ? sea_bed : height;
        batch->planes[SB_PLANE_MOISTURE][i] = open ? moisture : moisture + damp * inshore;
        batch->planes[SB_PLANE_TEMPERATURE][i] = open ? temperature : temperature + warm * inshore;
        float sand = batch->planes[SB_PLANE_SAND][i];
        float grain = batch->grain[i];
        float lumps = batch->lumps[i];
        batch->planes[SB_PLANE_SAND][i] = open ? 0 : sand;
        batch->grain[i] = open ? 0 : grain;
        batch->lumps[i] = open ? 0 : lumps;
    }
}

void sb_batch_carve_hills(sb_batch *batch, const sb_landmass *land) {
    /* Wavelengths are in cells. Gullies shorter than this many units would look combed. */
    const float shortest = 22;
    static const gully_octave octaves[] = {
        {0.55F, 1, 0.8F, 0.6F}, {0.25F, 0.85F, 0.28F, 0.96F}, {0.115F, 0.6F, -0.352F, 0.936F}};
    roughen_hills(batch, land->key, land->girth);
    for (uint32_t i = 0; i < SB_COUNT(octaves); i++) {
        gully_octave octave = octaves[i];
        octave.wavelength *= land->cell;
        octave.depth *= sb_saturate(octave.wavelength / shortest - 0.5F);
        if (octave.depth > 0) {
            cut_hill_gullies(batch, land->key + 6 + i, octave);
        }
    }
    add_hill_knolls(batch, land->zoom, land->girth);
    shape_hill_cliffs(batch, land->girth);
    finish_hills(batch, land);
}
