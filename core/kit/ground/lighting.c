#include "kit/ground/lighting.h"

#include "base/order.h"

#include <math.h>

/* A map is lit from its top left, or the eye turns hills into hollows. Brightness is 1 on level
 * ground, and changes by LIGHT_CONTRAST for each unit of the normal that leans toward the light. */
#define LIGHT_CONTRAST 0.55F
#define DARKEST 0.3F
#define UNDERWATER_SHARE 0.15F /* Of that contrast, which shows through water. */

SB_VECTORISED static void ground_normals(const float *west, const float *east, const float *south,
                                         const float *north, size_t count, float *restrict out) {
    for (size_t i = 0; i < count; i++) {
        float x = west[i] - east[i];
        float z = south[i] - north[i];
        float scale = 1 / sqrtf(x * x + z * z + 4);
        out[3 * i] = x * scale;
        out[3 * i + 1] = 2 * scale;
        out[3 * i + 2] = z * scale;
    }
}

void sb_normals_between(sb_neighbours around, size_t count, float *out) {
    ground_normals(around.west, around.east, around.south, around.north, count, out);
}

SB_INLINE uint8_t lit(uint8_t channel, float brightness) {
    return (uint8_t)(int32_t)sb_clamp_float((float)channel * brightness + 0.5F, 0, UINT8_MAX);
}

SB_VECTORISED static void ground_shade(const float *heights, const float *water,
                                       const float *normals, size_t count,
                                       sb_color *restrict pixels) {
    for (size_t i = 0; i < count; i++) {
        float lean = normals[3 * i + 2] - normals[3 * i];
        float contrast = heights[i] < water[i] ? UNDERWATER_SHARE * LIGHT_CONTRAST : LIGHT_CONTRAST;
        float brightness = sb_clamp_float(1 + lean * contrast, DARKEST, 2 - DARKEST);
        sb_color color = pixels[i];
        pixels[i] = (sb_color){lit(color.red, brightness), lit(color.green, brightness),
                               lit(color.blue, brightness), UINT8_MAX};
    }
}

void sb_shade_relief(const float *heights, const float *water, const float *normals, size_t count,
                     sb_color *pixels) {
    ground_shade(heights, water, normals, count, pixels);
}
