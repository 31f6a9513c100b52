#include "chests/parts.h"
#include "kit/noise/params.h"

#define COORDINATE                                                                                 \
    .kind = SB_DECIMAL, .min = -SB_CHESTS_MAX_COORDINATE, .max = SB_CHESTS_MAX_COORDINATE,         \
    .unit = "units"
#define CELL_SIZE                                                                                  \
    .kind = SB_DECIMAL, .min = 1, .max = SB_CHESTS_MAX_COORDINATE, .fallback = SB_DECIMAL_ONE,     \
    .unit = "units"
#define SLOPE .kind = SB_DECIMAL, .min = 0, .max = SB_CHESTS_MAX_SLOPE, .unit = "degrees"
#define FROM_VERSION_2 .since = 2, .late = true

/* clang-format off */
static const sb_param point_rows[] = {
    {.name = "x", COORDINATE, SB_FIELD(sb_chests_point, x), .required = true,
     .help = "The corner's x"},
    {.name = "z", COORDINATE, SB_FIELD(sb_chests_point, z), .required = true,
     .help = "The corner's z"},
};

static const sb_param circle_rows[] = {
    {.name = "x", COORDINATE, SB_FIELD(sb_chests_circle, x), .required = true,
     .help = "The x of its centre"},
    {.name = "z", COORDINATE, SB_FIELD(sb_chests_circle, z), .required = true,
     .help = "The z of its centre"},
    {.name = "radius", .kind = SB_DECIMAL, SB_FIELD(sb_chests_circle, radius), .required = true,
     .min = 0, .max = SB_CHESTS_MAX_COORDINATE, .unit = "units",
     .help = "No chest stands this close to the centre, or closer"},
};

static const sb_param box_rows[] = {
    {.name = "min_x", COORDINATE, SB_FIELD(sb_chests_box, min_x), .required = true,
     .help = "Its left edge"},
    {.name = "min_z", COORDINATE, SB_FIELD(sb_chests_box, min_z), .required = true,
     .help = "Its near edge"},
    {.name = "max_x", COORDINATE, SB_FIELD(sb_chests_box, max_x), .required = true,
     .help = "Its right edge"},
    {.name = "max_z", COORDINATE, SB_FIELD(sb_chests_box, max_z), .required = true,
     .help = "Its far edge"},
};

static const sb_param loot_rows[] = {
    {.name = "name", .kind = SB_TEXT, SB_FIELD(sb_chests_loot, name), .required = true,
     .min = 1, .max = SB_CHESTS_MAX_NAME_SIZE, .help = "What a chest holds"},
    {.name = "weight", .kind = SB_DECIMAL, SB_FIELD(sb_chests_loot, weight),
     .min = 0, .max = SB_EXACT(1e9), .fallback = SB_DECIMAL_ONE,
     .help = "Its chance, as a share of the sum of the weights"},
};

static const sb_table point_table = SB_TABLE(sb_chests_point, point_rows);
static const sb_table circle_table = SB_TABLE(sb_chests_circle, circle_rows);
static const sb_table box_table = SB_TABLE(sb_chests_box, box_rows);
static const sb_table loot_table = SB_TABLE(sb_chests_loot, loot_rows);
static const char *const shapes[] = {"box", "ellipse", "polygon", NULL};

#define FIELD(member) SB_FIELD(sb_chests_params, member)

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_chests_params, 2),
    {.name = "count", .kind = SB_INTEGER, FIELD(count), .drives_cost = true,
     .min = 0, .max = SB_CHESTS_MAX_COUNT, .fallback = 10, .unit = "chests",
     .help = "How many to place; 0 only tells the capacity"},
    {.name = "partial", .kind = SB_BOOLEAN, FIELD(partial),
     .help = "If fewer than count fit, give those in place of a refusal"},
    {.name = "min_x", COORDINATE, FIELD(min_x), .help = "The area's left edge"},
    {.name = "min_z", COORDINATE, FIELD(min_z), .help = "The area's near edge"},
    {.name = "max_x", COORDINATE, FIELD(max_x), .fallback = SB_EXACT(20),
     .help = "The area's right edge"},
    {.name = "max_z", COORDINATE, FIELD(max_z), .fallback = SB_EXACT(20),
     .help = "The area's far edge"},
    {.name = "min_y", COORDINATE, FIELD(min_y),
     .help = "The height of a plane, or the bottom of a volume"},
    {.name = "max_y", COORDINATE, FIELD(max_y), .follows = "min_y",
     .help = "The top of a volume; equal to min_y, the area is a plane"},
    {.name = "cell_x", CELL_SIZE, FIELD(cell_x), .help = "A cell's width"},
    {.name = "cell_y", CELL_SIZE, FIELD(cell_y), .help = "A cell's height, in a volume"},
    {.name = "cell_z", CELL_SIZE, FIELD(cell_z), .help = "A cell's depth"},
    {.name = "shape", .kind = SB_CHOICE, FIELD(shape), .choices = shapes,
     .help = "The part of the area to use: all, the inscribed ellipse, or what is inside polygon"},
    {.name = "polygon", .kind = SB_LIST, FIELD(polygon), .element = &point_table,
     .max = SB_CHESTS_MAX_OUTLINES, .help = "For shape=polygon, three or more corners in order"},
    {.name = "exclude_circles", .kind = SB_LIST, FIELD(exclude_circles), .element = &circle_table,
     .max = SB_CHESTS_MAX_OUTLINES, .help = "Circles that get no chest, at any height"},
    {.name = "exclude_boxes", .kind = SB_LIST, FIELD(exclude_boxes), .element = &box_table,
     .max = SB_CHESTS_MAX_OUTLINES, .help = "Rectangles that get no chest, at any height"},
    {.name = "min_distance", .kind = SB_DECIMAL, FIELD(min_distance),
     .min = 0, .max = SB_CHESTS_MAX_DISTANCE, .unit = "units",
     .help = "No two chests are closer than this"},
    {.name = "loot", .kind = SB_LIST, FIELD(loot), .element = &loot_table,
     .max = SB_CHESTS_MAX_LOOT, .help = "Each chest gets one of these names, by weight"},
    {.name = "ground", .kind = SB_BOOLEAN, FIELD(ground),
     .help = "Stand a plane's chests on the terrain of this seed and the noise parameters"},
    SB_TERRAIN_NOISE_ROWS(sb_chests_params),
    {.name = "min_height", COORDINATE, FIELD(min_height), FROM_VERSION_2,
     .fallback = -SB_CHESTS_MAX_COORDINATE, .help = "In version 2, the lowest ground for a chest"},
    {.name = "max_height", COORDINATE, FIELD(max_height), FROM_VERSION_2,
     .fallback = SB_CHESTS_MAX_COORDINATE, .help = "In version 2, the highest ground for a chest"},
    {.name = "min_slope", SLOPE, FIELD(min_slope), FROM_VERSION_2,
     .help = "In version 2, the gentlest ground for a chest"},
    {.name = "max_slope", SLOPE, FIELD(max_slope), FROM_VERSION_2, .fallback = SB_CHESTS_MAX_SLOPE,
     .help = "In version 2, the steepest ground for a chest"},
};
/* clang-format on */

/* A coordinate is the double nearest to a count of half millionths, which rounding gets back. */
static void put_coordinate(sb_document *out, const char *name, double value) {
    int64_t halves = sb_number_round(2 * value, SB_DECIMAL_PLACES);
    out->number(out, name, 5 * halves, SB_DECIMAL_PLACES + 1);
}

static sb_status write_document(const void *given, sb_context *context, sb_document *out) {
    const sb_chests_params *params = given;
    sb_usable usable;
    sb_chests placed;
    sb_status status = sb_chests_place(params, context, &usable, &placed);
    if (status != SB_OK) {
        return status;
    }
    sb_put_integer(out, "capacity", placed.capacity);
    sb_put_integer(out, "count", placed.count);
    sb_open_list(out, "chests");
    for (int32_t id = 0; id < placed.count; id++) {
        const sb_chest *chest = &placed.chests[id];
        sb_open_object(out, NULL);
        sb_put_integer(out, "id", id);
        sb_put_integer(out, "cell", chest->cell);
        sb_open_object(out, "position");
        put_coordinate(out, "x", chest->x);
        put_coordinate(out, "y", chest->y);
        put_coordinate(out, "z", chest->z);
        sb_close_object(out);
        if (chest->loot >= 0) {
            sb_put_text(out, "loot", params->loot.items[chest->loot].name);
        }
        sb_close_object(out);
    }
    sb_close_list(out);
    return SB_OK;
}

const sb_generator sb_chests_generator = {
    .name = "chests",
    .summary = "Chests on distinct cells of an area, with shapes, spacing and loot",
    .revision = 1,
    .params = SB_TABLE(sb_chests_params, rows),
    .main_params = SB_NAMES("count", "max_x", "max_z", "min_distance", "shape", "polygon", "loot"),
    .check = sb_chests_check,
    .estimate = sb_chests_estimate,
    .document = write_document,
    .image = sb_chests_picture,
};

sb_chests_params sb_chests_defaults(void) {
    sb_chests_params params;
    sb_table_defaults(&sb_chests_generator.params, &params);
    return params;
}

sb_status sb_chests_generate(const sb_chests_params *params, sb_arena *arena, sb_problems *problems,
                             sb_chests *out) {
    sb_chests_params checked = *params;
    sb_context context = {.arena = arena, .problems = problems};
    sb_usable usable;
    sb_status status =
        sb_request_check(&(sb_request){&sb_chests_generator, &checked, SB_FORMAT_JSON}, &context);
    return status == SB_OK ? sb_chests_place(&checked, &context, &usable, out) : status;
}

sb_status sb_chests_draw(const sb_chests_params *params, sb_arena *arena, sb_problems *problems,
                         sb_image *out) {
    sb_chests_params checked = *params;
    sb_context context = {.arena = arena, .problems = problems};
    sb_status status =
        sb_request_check(&(sb_request){&sb_chests_generator, &checked, SB_FORMAT_PNG}, &context);
    return status == SB_OK ? sb_chests_picture(&checked, &context, out) : status;
}
