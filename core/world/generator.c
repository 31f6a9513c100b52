/* The descriptors of `world` and `world/features`. */
#include "world/descriptors.h"

static const sb_param splat_rows[] = {
    {.name = "biome",
     .kind = SB_TEXT,
     SB_FIELD(sb_splat_biome, biome),
     .required = true,
     .min = 1,
     .max = SB_PACK_MAX_LABEL,
     .help = "A name from the legend"},
    {.name = "channel",
     .kind = SB_INTEGER,
     SB_FIELD(sb_splat_biome, channel),
     .required = true,
     .min = 0,
     .max = 3,
     .help = "0 for red, 1 for green, 2 for blue or 3 for alpha"},
};
const sb_table sb_splat_biome_table = SB_TABLE(sb_splat_biome, splat_rows);

/* clang-format off */
#define PLACE_ROW(axis, help_text)                                                                 \
    {.name = #axis, .kind = SB_INTEGER, SB_FIELD(sb_world_params, axis), .unit = "chunks",         \
     .min = -SB_WORLD_MAX_CHUNK, .max = SB_WORLD_MAX_CHUNK, .help = (help_text)}

#define BOUND_ROW(bound, help_text)                                                                \
    {.name = #bound, .kind = SB_DECIMAL, SB_FIELD(sb_world_features_params, bound),                \
     .min = -SB_WORLD_EDGE * SB_DECIMAL_ONE, .max = SB_WORLD_EDGE * SB_DECIMAL_ONE,                \
     .unit = "units", .help = (help_text)}
/* clang-format on */

static const sb_param chunk_rows[] = {
    SB_COMMON_ROWS(sb_world_params, SB_WORLD_VERSION),
    PLACE_ROW(cx, "The chunk starts at world x = cx * size"),
    PLACE_ROW(cz, "The chunk starts at world z = cz * size"),
    SB_WORLD_CHUNK_ROWS(sb_world_params),
};

/* An option that the format has no place for goes back to its default. */
static void canonicalise(sb_world_params *params, const sb_chunk_spec *spec, sb_format format) {
    params->decimals = spec->decimals;
    params->mesh = spec->mesh;
    params->normals = spec->normals;
    params->biomes = spec->biomes;
    params->skirt = spec->skirt;
    /* Unreal lays a splat map over the heights of png16, whose rows run the other way. */
    if (format != SB_FORMAT_SPLAT || params->engine != SB_GAME_ENGINE_UNREAL) {
        params->engine = spec->engine;
    }
    params->moisture = params->moisture && format == SB_FORMAT_JSON;
    params->temperature = params->temperature && format == SB_FORMAT_JSON;
    if (format != SB_FORMAT_SPLAT) {
        params->splat_biomes.count = 0;
    }
}

static sb_status check_chunk(void *given, sb_format format, sb_context *context) {
    sb_world_params *params = given;
    sb_problems *problems = context->problems;
    sb_chunk_spec spec = sb_world_spec(params);
    sb_status status = sb_pack_ref_check(&params->pack, problems);
    if (status == SB_OK) {
        status =
            sb_chunk_check_place(sb_chunk_range_of(SB_WORLD_EDGE, SB_WORLD_MAX_CHUNK, params->size),
                                 params->cx, params->cz, problems);
    }
    if (status == SB_OK) {
        status = sb_chunk_check(&spec, format, problems);
    }
    if (status == SB_OK) {
        status = sb_world_check_splat(params, context);
    }
    if (status == SB_OK) {
        canonicalise(params, &spec, format);
    }
    return status;
}

const sb_generator sb_world_generator = {
    .name = "world",
    .summary = "One chunk of an endless world of landmasses, with rivers, biomes, towns and roads",
    .revision = SB_WORLD_REVISION,
    .params = SB_TABLE(sb_world_params, chunk_rows),
    .main_params = SB_NAMES("scale", "mountains", "sea", "rain", "warmth", "cx", "cz", "size"),
    .example = "layers=[{\"name\":\"houses\",\"spacing\":22,\"radius\":5,\"towns\":\"only\"},"
               "{\"name\":\"rocks\",\"spacing\":45,\"radius\":1.5,\"clumping\":0.6},"
               "{\"name\":\"trees\",\"spacing\":8,\"radius\":2.5,\"clumping\":0.5,"
               "\"biomes\":\"forest,rainforest,taiga,swamp\"}]"
               "&points=[{\"x\":0,\"z\":0},{\"x\":40,\"z\":25}]",
    .check = check_chunk,
    .estimate = sb_world_estimate,
    .document = sb_world_document,
    .image = sb_world_image,
    .height_field = sb_world_field,
    .mesh = sb_world_mesh,
    .ground = &sb_world_as_ground,
    .splat = sb_world_splat,
};

sb_world_params sb_world_defaults(void) {
    sb_world_params params;
    sb_table_defaults(&sb_world_generator.params, &params);
    return params;
}

enum { USUAL_PIXELS = 1024 };

static const sb_param features_rows[] = {
    SB_COMMON_ROWS(sb_world_features_params, SB_WORLD_VERSION),
    BOUND_ROW(min_x,
              "The area's west edge. With all four edges 0, it is the landmass at the origin"),
    BOUND_ROW(min_z, "The area's south edge"),
    BOUND_ROW(max_x, "The area's east edge, at most 3,200,000 from the west one"),
    BOUND_ROW(max_z, "The area's north edge, at most 3,200,000 from the south one"),
    SB_WORLD_LAND_ROWS(sb_world_features_params),
    {.name = "pixels",
     .kind = SB_INTEGER,
     SB_FIELD(sb_world_features_params, pixels),
     .drives_cost = true,
     .min = 16,
     .max = SB_CHUNK_MAX_CELLS,
     .fallback = USUAL_PIXELS,
     .unit = "pixels",
     .help = "The most along a side of the png"},
};

static sb_status check_axis(sb_decimal low, sb_decimal high, char axis, sb_problems *problems) {
    const char *param = axis == 'x' ? "max_x" : "max_z";
    if (high < low) {
        return sb_report(problems, SB_IMPOSSIBLE, param,
                         "max_%c must be at least min_%c, which is %s.", axis, axis,
                         sb_decimal_text(low).text);
    }
    if (high - low > SB_EXACT(SB_WORLD_MAX_SPAN)) {
        return sb_report(problems, SB_IMPOSSIBLE, param,
                         "max_%c - min_%c may be at most %d. Ask for the area in smaller parts.",
                         axis, axis, SB_WORLD_MAX_SPAN);
    }
    return SB_OK;
}

static sb_status check_features(void *given, sb_format format, sb_context *context) {
    sb_world_features_params *params = given;
    sb_status x = check_axis(params->min_x, params->max_x, 'x', context->problems);
    sb_status z = check_axis(params->min_z, params->max_z, 'z', context->problems);
    if (x != SB_OK || z != SB_OK) {
        return x != SB_OK ? x : z;
    }
    if (format != SB_FORMAT_PNG) {
        params->pixels = USUAL_PIXELS;
    }
    return sb_pack_ref_check(&params->pack, context->problems);
}

const sb_generator sb_world_features_generator = {
    .name = "world/features",
    .summary = "The rivers, roads, lakes and towns of an area of the world, or its map",
    .revision = SB_WORLD_REVISION,
    .params = SB_TABLE(sb_world_features_params, features_rows),
    .check = check_features,
    .estimate = sb_world_features_estimate,
    .document = sb_world_features_document,
    .image = sb_world_features_image,
    .base = &sb_world_generator,
    .advice = "Ask for the area in smaller parts.",
};

sb_world_features_params sb_world_features_defaults(void) {
    sb_world_features_params params;
    sb_table_defaults(&sb_world_features_generator.params, &params);
    return params;
}
