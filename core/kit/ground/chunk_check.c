/* The rules that every request for a chunk obeys. */
#include "base/order.h"
#include "kit/ground/chunk.h"

#include <inttypes.h>

/* The largest divisor of `size` below `step`. */
static int32_t finer_step(int32_t size, int32_t step) {
    int32_t best = 1;
    for (int32_t low = 1; low <= size / low; low++) {
        int32_t divisor = size / low < step ? size / low : low;
        if (size % low == 0 && divisor < step && divisor > best) {
            best = divisor;
        }
    }
    return best;
}

sb_status sb_chunk_check_step(int32_t size, int32_t step, const char *param,
                              sb_problems *problems) {
    if (size % step == 0) {
        return SB_OK;
    }
    return sb_report(problems, SB_IMPOSSIBLE, param,
                     "step must divide size, and %" PRId32 " does not divide %" PRId32
                     ". Use step=%" PRId32 ", or make size a multiple of %" PRId32 ".",
                     step, size, finer_step(size, step), step);
}

sb_chunk_range sb_chunk_range_of(int64_t edge, int64_t farthest, int32_t size) {
    return (sb_chunk_range){(int32_t)-sb_min64(edge / size, farthest),
                            (int32_t)sb_min64(edge / size - 1, farthest)};
}

static sb_status check_axis(sb_chunk_range range, const char *name, int32_t chunk,
                            sb_problems *problems) {
    if (chunk >= range.first && chunk <= range.last) {
        return SB_OK;
    }
    return sb_report(problems, SB_IMPOSSIBLE, name,
                     "Chunk %" PRId32 " lies beyond the world's edge. At this size, keep %s from "
                     "%" PRId32 " to %" PRId32 ".",
                     chunk, name, range.first, range.last);
}

sb_status sb_chunk_check_place(sb_chunk_range range, int32_t cx, int32_t cz,
                               sb_problems *problems) {
    sb_status x = check_axis(range, "cx", cx, problems);
    sb_status z = check_axis(range, "cz", cz, problems);
    return x != SB_OK ? x : z;
}

static bool engine_matters(const sb_chunk_spec *spec, sb_format format) {
    if (format == SB_FORMAT_GLB) {
        return true;
    }
    if (spec->engine == SB_GAME_ENGINE_UNREAL) {
        return format == SB_FORMAT_RAW16 || format == SB_FORMAT_PNG16 ||
               spec->size > SB_CHUNK_MAX_CELLS;
    }
    return spec->engine == SB_GAME_ENGINE_GODOT && spec->mesh;
}

static void canonicalise(sb_chunk_spec *spec, sb_format format) {
    bool glb = format == SB_FORMAT_GLB;
    if (format != SB_FORMAT_JSON) {
        spec->decimals = SB_CHUNK_DECIMALS;
        spec->mesh = false;
        /* An importer that makes its own normals sees one chunk only, and Godot makes none. */
        spec->normals = glb && (spec->normals || spec->engine != SB_GAME_ENGINE_NONE);
        spec->biomes = spec->biomes && (glb || format == SB_FORMAT_PNG);
        spec->water = spec->water && glb;
    }
    if (!glb && !spec->mesh) {
        spec->skirt = 0;
    }
    if (!engine_matters(spec, format)) {
        spec->engine = SB_GAME_ENGINE_NONE;
    }
}

sb_status sb_chunk_check(sb_chunk_spec *spec, sb_format format, sb_problems *problems) {
    sb_status status = sb_chunk_check_step(spec->size, spec->step, "step", problems);
    if (status != SB_OK) {
        return status;
    }
    int32_t cells = spec->size / spec->step;
    bool unreal = spec->engine == SB_GAME_ENGINE_UNREAL;
    if (cells > (unreal ? SB_CHUNK_MAX_UNREAL_CELLS : SB_CHUNK_MAX_CELLS)) {
        return sb_report(problems, SB_IMPOSSIBLE, "size",
                         "size / step is %" PRId32 ", and may be at most %d, or %d with "
                         "engine=unreal. Lower size, or raise step.",
                         cells, SB_CHUNK_MAX_CELLS, SB_CHUNK_MAX_UNREAL_CELLS);
    }
    canonicalise(spec, format);
    return SB_OK;
}
