#include "world/noise.h"

/* A corner has a value as well as a gradient, so that the noise is not zero on its lattice. */
SB_INLINE sb_pair corner_noise(uint32_t corner, float x, float z) {
    uint32_t bits = sb_scramble(corner);
    float p = (float)(int32_t)bits;
    float q = (float)(int32_t)(bits << 8);
    float r = (float)(int32_t)(bits << 16);
    float s = (float)(int32_t)(bits << 24);
    return (sb_pair){p * x + q * z + r * 0.3F, r * x + s * z + q * 0.3F};
}

SB_INLINE float fade(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

/* Two short loops overlap better than one long one. */
SB_VECTORISED static void world_noise_lanes(sb_noise_octave octave, const float *restrict x,
                                            const float *restrict z, int32_t lanes,
                                            sb_noises *restrict out) {
    uint32_t wests[SB_BATCH];
    uint32_t souths[SB_BATCH];
    float cosine = octave.turn.a / octave.wavelength;
    float sine = octave.turn.b / octave.wavelength;
    lanes &= -SB_LANES;
    for (int32_t i = 0; i < lanes; i++) {
        float u = x[i] * cosine - z[i] * sine + 0.37F;
        float v = x[i] * sine + z[i] * cosine + 0.61F;
        int32_t column = sb_floor_int(u);
        int32_t row = sb_floor_int(v);
        wests[i] = (uint32_t)column * SB_COLUMN_PRIME + octave.key;
        souths[i] = (uint32_t)row * SB_ROW_PRIME;
        out->a[i] = u - (float)column;
        out->b[i] = v - (float)row;
    }
    for (int32_t i = 0; i < lanes; i++) {
        float u = out->a[i];
        float v = out->b[i];
        uint32_t east = wests[i] + SB_COLUMN_PRIME;
        uint32_t north = souths[i] + SB_ROW_PRIME;
        sb_pair sw = corner_noise(wests[i] ^ souths[i], u, v);
        sb_pair se = corner_noise(east ^ souths[i], u - 1, v);
        sb_pair nw = corner_noise(wests[i] ^ north, u, v - 1);
        sb_pair ne = corner_noise(east ^ north, u - 1, v - 1);
        u = fade(u);
        v = fade(v);
        out->a[i] = sb_lerp(sb_lerp(sw.a, se.a, u), sb_lerp(nw.a, ne.a, u), v) * 7e-10F;
        out->b[i] = sb_lerp(sb_lerp(sw.b, se.b, u), sb_lerp(nw.b, ne.b, u), v) * 7e-10F;
    }
}

void sb_noise_lanes(sb_noise_octave octave, const float *x, const float *z, int32_t lanes,
                    sb_noises *out) {
    world_noise_lanes(octave, x, z, lanes, out);
}

void sb_layered_noise(sb_noise_octave first, int32_t count, float gain, const float *x,
                      const float *z, int32_t lanes, sb_noises *out) {
    sb_noise_octave octave = first;
    world_noise_lanes(octave, x, z, lanes, out);
    float weight = 1;
    for (int32_t done = 1; done < count; done++) {
        octave = (sb_noise_octave){.key = octave.key + 0x632BE5ABU,
                                   .turn = {octave.turn.a * 0.8F - octave.turn.b * 0.6F,
                                            octave.turn.a * 0.6F + octave.turn.b * 0.8F},
                                   .wavelength = octave.wavelength / 2};
        weight *= gain;
        sb_noises next;
        world_noise_lanes(octave, x, z, lanes, &next);
        for (int32_t i = 0; i < (lanes & -SB_LANES); i++) {
            out->a[i] += next.a[i] * weight;
            out->b[i] += next.b[i] * weight;
        }
    }
}
