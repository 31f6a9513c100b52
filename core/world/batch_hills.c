/* What weather does to the bare land: gullies, knolls, crags, ledges and shores, and the climate
 * that follows. All of it fades out towards a valley's floor, so that water still finds its way. */
#include "world/batch.h"

/* Noise at the size of what a walker sees. Only the longest wave follows the landmass's size. */
SB_VECTORISED static void roughen_hills(sb_batch *restrict batch, uint32_t key, float girth) {
    float per_long = 1 / (74 * girth);
    float per_middle = 1 / (10 + 14 * girth);
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float x = batch->x[i] + batch->warp_x[i];
        float z = batch->z[i] + batch->warp_z[i];
        sb_pair knolls = sb_noise_pair(key + 3, (x * 0.28F + z * 0.96F) * per_long,
                                       (z * 0.28F - x * 0.96F) * per_long);
        sb_pair rocks =
            sb_noise_pair(key + 4, (x * 0.96F + z * 0.28F) * per_middle + knolls.b * 0.4F,
                          (z * 0.96F - x * 0.28F) * per_middle + knolls.a * 0.4F);
        sb_pair stones = sb_noise_pair(key + 5, (x * 0.6F - z * 0.8F) * (1 / 6.5F),
                                       (x * 0.8F + z * 0.6F) * (1 / 6.5F));
        batch->warp_x[i] = x + (knolls.a * 17 + rocks.b * 3.5F) * girth;
        batch->warp_z[i] = z + (knolls.b * 17 + rocks.a * 3.5F) * girth;
        batch->lumps[i] = knolls.a + 0.24F * rocks.a + 0.045F * stones.a;
        batch->crags[i] = 0.42F - sqrtf(knolls.b * knolls.b + 0.002F) -
                          0.42F * sqrtf(rocks.b * rocks.b + 0.004F) - 0.12F * fabsf(stones.b);
        batch->grain[i] = rocks.b + 0.6F * stones.b;
        batch->hill.gullying[i] = sb_ease(batch->hill.slope[i] * 2.4F + 0.14F) *
                                  sb_ease(1.2F - 1.2F * batch->hill.crest[i]);
        batch->hill.hollow[i] = 0;
    }
}

typedef struct gully_octave {
    float wavelength, depth, cosine, sine;
} gully_octave;

/* Each corner of a lattice lays stripes across the slope, with a phase of its own. */
SB_INLINE sb_pair stripes_at(uint32_t key, sb_pair place, sb_pair across) {
    int32_t column = sb_floor_int(place.a);
    int32_t row = sb_floor_int(place.b);
    float u = place.a - (float)column;
    float v = place.b - (float)row;
    uint32_t west = (uint32_t)column * SB_COLUMN_PRIME + key;
    uint32_t east = west + SB_COLUMN_PRIME;
    uint32_t south = (uint32_t)row * SB_ROW_PRIME;
    uint32_t north = south + SB_ROW_PRIME;
    float phase = u * across.a + v * across.b;
    float sw = phase + 0.33F * sb_signed_share(sb_scramble(west ^ south));
    float se = phase - across.a + 0.33F * sb_signed_share(sb_scramble(east ^ south));
    float nw = phase - across.b + 0.33F * sb_signed_share(sb_scramble(west ^ north));
    float ne = phase - across.a - across.b + 0.33F * sb_signed_share(sb_scramble(east ^ north));
    u = u * u * (3 - 2 * u);
    v = v * v * (3 - 2 * v);
    return (sb_pair){
        sb_lerp(sb_lerp(sb_wave(sw + 0.25F), sb_wave(se + 0.25F), u),
                sb_lerp(sb_wave(nw + 0.25F), sb_wave(ne + 0.25F), u), v),
        sb_lerp(sb_lerp(sb_wave(sw), sb_wave(se), u), sb_lerp(sb_wave(nw), sb_wave(ne), u), v)};
}

/* Gullies run down the fall line, and bend it, so that those of the next octave branch off. */
SB_VECTORISED static void cut_hill_gullies(sb_batch *restrict batch, uint32_t key,
                                           gully_octave octave) {
    float per_wave = 1 / octave.wavelength;
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float steepness = sb_length(batch->hill.x[i], batch->hill.z[i]) + 1e-6F;
        float side_x = -batch->hill.z[i] / steepness;
        float side_z = batch->hill.x[i] / steepness;
        float x = batch->warp_x[i] * per_wave;
        float z = batch->warp_z[i] * per_wave;
        sb_pair wave = stripes_at(
            key,
            (sb_pair){x * octave.cosine - z * octave.sine, x * octave.sine + z * octave.cosine},
            (sb_pair){(side_x * octave.cosine - side_z * octave.sine) * 0.9F,
                      (side_x * octave.sine + side_z * octave.cosine) * 0.9F});
        float per_size = 1 / sqrtf(wave.a * wave.a + wave.b * wave.b + 0.09F);
        float cosine = wave.a * per_size;
        float sine = wave.b * per_size;
        float slope = batch->hill.slope[i];
        float depth = octave.depth * sb_min_float(steepness, slope) * batch->hill.gullying[i] *
                      sb_ease(batch->hill.rise[i] * 2.2F * per_wave / slope);
        float profile = depth * cosine * (0.6F + 0.55F * cosine * cosine);
        batch->planes[SB_PLANE_HEIGHT][i] += profile * octave.wavelength * 0.11F;
        batch->hill.hollow[i] -= profile;
        float bend = depth * sine / (fabsf(sine) + 0.3F) * 0.8F;
        batch->hill.x[i] -= side_x * bend;
        batch->hill.z[i] -= side_z * bend;
        batch->hill.gullying[i] *= sb_ease(slope * 1.3F + 0.1F + batch->swell[i] * 0.6F);
    }
}

SB_VECTORISED static void add_hill_knolls(sb_batch *restrict batch, float zoom, float girth) {
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float rise = batch->hill.rise[i];
        float slope = batch->hill.slope[i];
        float rugged = sb_ease((slope - 0.3F) * 2.2F);
        float swell_room = (slope * 15 + 2.5F) * zoom;
        float knoll_room = (slope * 4.5F + 0.8F) * girth;
        float crag_room = rugged * (3.5F + 9 * batch->hill.crest[i]) * girth;
        float height = batch->planes[SB_PLANE_HEIGHT][i] + 0.5F + 0.4F * girth;
        height += batch->swell[i] * swell_room * rise / (rise + 2.5F * swell_room);
        height += batch->lumps[i] * (0.35F + knoll_room * rise / (rise + 2 * knoll_room));
        height += batch->crags[i] * crag_room * rise / (rise + 2 * crag_room + 0.1F);
        batch->planes[SB_PLANE_HEIGHT][i] = height + batch->grain[i] * 0.05F;
    }
}

/* Both steps move heights without changing their order, so they make no hollow. */
SB_VECTORISED static void shape_hill_cliffs(sb_batch *restrict batch, float girth) {
    float bed = 42 * girth; /* The thickness of a bed of rock. */
    for (int32_t i = 0, lanes = sb_batch_lanes(batch); i < lanes; i++) {
        float height = batch->planes[SB_PLANE_HEIGHT][i];
        float rise = batch->hill.rise[i];
        float slope = batch->hill.slope[i];
        float ledges = batch->fields[SB_FIELD_LEDGES][i];
        float coast = batch->fields[SB_FIELD_COAST][i];

        float beds = height / bed + batch->broad[i] * 0.45F + batch->crags[i] * 0.1F;
        float within = beds - (float)sb_floor_int(beds);
        float step = sb_ease((within - 0.5F) * 4.5F + 0.5F) - within;
        height += step * bed * 0.55F * sb_ease(ledges + batch->swell[i] * 0.9F - 0.15F) *
                  sb_ease(slope * 4 - 0.9F) * sb_ease(rise * 1.4F / bed) * sb_ease(height / bed);

        /* Waves flatten a beach, and cut a cliff behind it where the land stands high. */
        float shore = 0.8F + 1.6F * girth;
        float flat = 1 / (1 + height * height / (shore * shore * 4));
        float beach = height * (1 - coast * flat * sb_min_float(0.3F + slope * 1.6F, 0.8F));
        float cliff = coast * girth * 30 * sb_ease(slope * 3.2F - 0.25F) *
                      sb_ease(0.45F + batch->broad[i] * 1.3F + ledges * 0.5F);
        cliff *= rise / (rise + cliff * 0.6F + 0.1F);
        float foot = shore * (1.5F + batch->crags[i] * 1.2F);
        float face = sb_ease((height - foot) / (0.3F + slope * (3 + 7 * girth)));
        batch->planes[SB_PLANE_HEIGHT][i] =
            beach + cliff * face * (1 - sb_ease(height / (110 * girth)));
        batch->planes[SB_PLANE_SAND][i] =
            sb_saturate(0.5F + (coast * shore * (0.3F + slope + batch->swell[i] * 0.25F) - beach +
                                batch->grain[i] * 0.08F) *
                                   2.5F) *
            (1 - face);
    }
}

/* Hollows and floors are damp. Hollows and slopes that face +z, the north, are cool. */
SB_VECTORISED static void finish_hills(sb_batch *restrict batch, const sb_landmass *restrict land) {
    float lapse = 0.0098F / land->girth;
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
                     batch->broad[i] * 0.1F + batch->lumps[i] * 0.045F + batch->grain[i] * 0.015F;
        float warm = batch->swell[i] * 0.9F + batch->lumps[i] * 0.5F + batch->grain[i] * 0.25F -
                     hollow * 1.3F - shade * 1.6F - sb_max_float(height, 0) * lapse;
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
