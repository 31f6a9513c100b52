/* Obstacle patterns. Each is drawn to the room's size, mostly with a symmetry that makes it look
 * built, and is kept only if the room can still be played. */
#include "base/order.h"
#include "dungeon/interior.h"

enum {
    PATTERN_ATTEMPTS = 5, /* Then a room tries loose stones alone, */
    ATTEMPTS = 9,         /* and after all these it stays bare. */
    CRAMPED_FLOOR = 20,   /* On so few tiles all patterns look alike, so normal rooms try none. */
    DEEP_ROOM = 12,       /* From this length up, a doorstep is two tiles deep. */
    MIN_SPACES = 3,       /* Squares with space for an entity, in any room. */
    SPACE_SHARE = 5,      /* And one for each this many squares inside the walls. */
    /* How often a normal room gets these besides its pattern. */
    CORNERS_ONE_IN = 4,
    LOOSE_STONES_ONE_IN = 3
};

/* The floor inside the walls, where patterns draw: (0, 0) is the tile in the bottom left corner. */
typedef struct sketch {
    sb_interior *interior;
    sb_random random;
    int32_t width, height;
    int32_t half_width, half_height; /* Rounded up, so the middle row and column are included. */
    bool mirrored;                   /* About both axes; otherwise turned half a circle. */
    bool transposed;                 /* The sketch's x runs up the room. */
} sketch;

/* `low` if the room is too small for the range. */
static int32_t roll(sketch *floor, int32_t low, int32_t high) {
    return sb_random_between(&floor->random, low, sb_max(low, high));
}

static void fill(const sketch *floor, sb_patch patch, sb_square square) {
    int32_t left = sb_max(patch.x, 0);
    int32_t right = sb_min(patch.x + patch.width, floor->width);
    int32_t top = sb_min(patch.y + patch.height, floor->height);
    int32_t stride = floor->interior->site.width;
    uint8_t *origin = floor->interior->site.squares + stride + 1;
    for (int32_t y = sb_max(patch.y, 0); y < top; y++) {
        for (int32_t x = left; x < right; x++) {
            origin[floor->transposed ? x * stride + y : y * stride + x] = (uint8_t)square;
        }
    }
}

/* Fills a patch and its images. */
static void stamp(const sketch *floor, int32_t x, int32_t y, int32_t width, int32_t height) {
    int32_t far_x = floor->width - x - width;
    int32_t far_y = floor->height - y - height;
    fill(floor, (sb_patch){x, y, width, height}, SB_SQUARE_SOLID);
    fill(floor, (sb_patch){far_x, far_y, width, height}, SB_SQUARE_SOLID);
    if (floor->mirrored) {
        fill(floor, (sb_patch){far_x, y, width, height}, SB_SQUARE_SOLID);
        fill(floor, (sb_patch){x, far_y, width, height}, SB_SQUARE_SOLID);
    }
}

static void bare(sketch *floor) { (void)floor; }

/* Square or slanted corners, which leave a cross or an octagon. */
static void corners(sketch *floor) {
    int32_t width = roll(floor, 1, floor->half_width * 2 / 3);
    int32_t height = roll(floor, 1, floor->half_height * 2 / 3);
    bool slanted = roll(floor, 0, 1);
    for (int32_t y = 0; y < height; y++) {
        stamp(floor, 0, y, slanted ? width - width * y / height : width, 1);
    }
}

/* One block in each quarter. */
static void four_blocks(sketch *floor) {
    int32_t width = roll(floor, 1, floor->half_width / 3);
    int32_t height = roll(floor, 1, floor->half_height / 3);
    int32_t x = roll(floor, 1, floor->half_width - width - 2);
    int32_t y = roll(floor, 1, floor->half_height - height - 1);
    stamp(floor, x, y, width, height);
}

static void pillars(sketch *floor) {
    int32_t size = roll(floor, 1, 1 + sb_min(floor->width, floor->height) / 12);
    int32_t step_x = size + roll(floor, 1, 2 + size);
    int32_t step_y = size + roll(floor, 1, 2 + size);
    int32_t first_x = roll(floor, 1, step_x - 1);
    for (int32_t y = size; y + size <= floor->half_height; y += step_y) {
        for (int32_t x = first_x; x + size <= floor->half_width; x += step_x) {
            stamp(floor, x, y, size, size);
        }
    }
}

/* A block or a diamond in the middle. */
static void island(sketch *floor) {
    int32_t width = roll(floor, 1 + floor->half_width / 6, floor->half_width * 2 / 3);
    int32_t height = roll(floor, 1 + floor->half_height / 6, floor->half_height * 2 / 3);
    bool pointed = roll(floor, 0, 1);
    for (int32_t row = 0; row < height; row++) {
        int32_t reach = pointed ? width - width * row / height : width;
        stamp(floor, floor->half_width - reach, floor->half_height - 1 - row, reach, 1);
    }
}

static void cross(sketch *floor) {
    int32_t reach_x = roll(floor, floor->half_width / 3, floor->half_width - 3);
    int32_t reach_y = roll(floor, 2, floor->half_height - 2);
    stamp(floor, floor->half_width - reach_x, floor->half_height - 1, reach_x, 1);
    stamp(floor, floor->half_width - 1, floor->half_height - reach_y, 1, reach_y);
}

/* An inner chamber, open above and below, and sometimes at its sides. */
static void chamber(sketch *floor) {
    int32_t x = roll(floor, 1 + floor->half_width / 4, floor->half_width / 2);
    int32_t y = roll(floor, 1 + floor->half_height / 6, floor->half_height / 2);
    int32_t gap_x = roll(floor, 1, (floor->half_width - x) / 2);
    int32_t gap_y = roll(floor, 0, (floor->half_height - y) / 2);
    stamp(floor, x, y, floor->half_width - x - gap_x, 1);
    stamp(floor, x, y, 1, floor->half_height - y - gap_y);
}

/* Long shelves with aisles between. */
static void lanes(sketch *floor) {
    int32_t x = roll(floor, 1, floor->half_width / 3 + 1);
    int32_t gap = roll(floor, 0, floor->half_width / 4);
    int32_t step = roll(floor, 2, 3 + floor->height / 12);
    for (int32_t y = step / 2; y < floor->half_height; y += step) {
        stamp(floor, x, y, floor->half_width - x - gap, 1);
    }
}

/* Stubs from two facing walls, with a bay between each two. */
static void alcoves(sketch *floor) {
    int32_t depth = roll(floor, 1 + floor->half_height / 4, floor->half_height * 2 / 3);
    int32_t step = roll(floor, 3, 4 + floor->width / 12);
    for (int32_t x = step - 1; x < floor->half_width - 1; x += step) {
        stamp(floor, x, 0, 1, depth);
    }
}

/* Walls from the bottom and the top in turn, so that the way across winds. */
static void baffles(sketch *floor) {
    floor->mirrored = false;
    int32_t length = roll(floor, floor->half_height, floor->height * 3 / 4);
    int32_t step = roll(floor, 3, 4 + floor->width / 12);
    bool hangs = roll(floor, 0, 1);
    for (int32_t x = floor->half_width - 1 - (step + 1) / 2; x > 1; x -= step, hangs = !hangs) {
        stamp(floor, x, hangs ? floor->height - length : 0, 1, length);
    }
}

/* Stairs from the corners towards the middle. */
static void diagonals(sketch *floor) {
    floor->mirrored = roll(floor, 0, 1);
    int32_t run = sb_max(1, floor->half_width / floor->half_height);
    int32_t shift = roll(floor, 0, floor->half_width / 3);
    int32_t first = roll(floor, 0, floor->half_height / 3);
    int32_t end = floor->half_height - floor->mirrored;
    for (int32_t y = first; y < end && shift + (y + 1) * run < floor->half_width; y++) {
        stamp(floor, shift + y * run, y, run, 1);
    }
}

static void rubble(sketch *floor) {
    floor->mirrored = roll(floor, 0, 1);
    int32_t squares_per_stone = roll(floor, 7, 14) * (floor->mirrored ? 4 : 2);
    for (int32_t left = 1 + floor->width * floor->height / squares_per_stone; left > 0; left--) {
        int32_t x = roll(floor, 0, floor->width - 1);
        int32_t y = roll(floor, 0, floor->height - 1);
        stamp(floor, x, y, 1, 1);
    }
}

/* Rock that has fallen along the walls and in a few heaps, with no symmetry. */
static void cavern(sketch *floor) {
    int32_t size = 2 + sb_min(floor->width, floor->height) / 6;
    for (int32_t left = 2 + (floor->width + floor->height) / size; left > 0; left--) {
        sb_patch heap;
        heap.width = roll(floor, 1, size);
        heap.height = roll(floor, 1, size - 1);
        heap.x = roll(floor, 0, floor->width - heap.width);
        heap.y = roll(floor, 0, floor->height - heap.height);
        int32_t wall = roll(floor, 0, 2);
        if (wall < 2) {
            heap.y = wall * (floor->height - heap.height);
        }
        fill(floor, heap, SB_SQUARE_SOLID);
    }
}

/* A few, anywhere. They tell apart rooms that are too small for their patterns to differ. */
static void loose_stones(sketch *floor) {
    for (int32_t left = roll(floor, 1, 2 + (floor->width + floor->height) / 12); left > 0; left--) {
        int32_t x = roll(floor, 0, floor->width - 1);
        int32_t y = roll(floor, 0, floor->height - 1);
        fill(floor, (sb_patch){x, y, 1, 1}, SB_SQUARE_SOLID);
    }
}

/* Each type of room draws from a stretch of these. Those that leave the most open ground are first.
 */
/* clang-format off */
enum { BARE, CORNERS, FOUR_BLOCKS, ALCOVES, CHAMBER, PILLARS, ISLAND, CROSS, LANES, BAFFLES,
       DIAGONALS, RUBBLE, CAVERN };
static void (*const patterns[])(sketch *floor) = {
       bare, corners, four_blocks, alcoves, chamber, pillars, island, cross, lanes, baffles,
       diagonals, rubble, cavern };
/* clang-format on */

static const struct stretch {
    int32_t first, last;
} stretches[] = {[SB_ROOM_START] = {BARE, FOUR_BLOCKS}, [SB_ROOM_BOSS] = {BARE, FOUR_BLOCKS},
                 [SB_ROOM_SHOP] = {CORNERS, ALCOVES},   [SB_ROOM_TREASURE] = {CORNERS, CHAMBER},
                 [SB_ROOM_NORMAL] = {CORNERS, CAVERN},  [SB_ROOM_SECRET] = {RUBBLE, CAVERN}};

static void transpose(sketch *floor) {
    sketch before = *floor;
    floor->width = before.height;
    floor->height = before.width;
    floor->half_width = before.half_height;
    floor->half_height = before.half_width;
    floor->transposed = !before.transposed;
}

static void draw_pattern(sketch *floor, sb_room_type type) {
    floor->mirrored = true;
    /* Patterns are made for wide rooms. In one that is nearly square they may lie either way. */
    if (roll(floor, 2 * floor->height, 4 * floor->height) > 3 * floor->width) {
        transpose(floor);
    }
    if (type == SB_ROOM_NORMAL && roll(floor, 1, CORNERS_ONE_IN) == 1) {
        corners(floor);
    }
    patterns[roll(floor, stretches[type].first, stretches[type].last)](floor);
    if (type == SB_ROOM_NORMAL && roll(floor, 1, LOOSE_STONES_ONE_IN) == 1) {
        loose_stones(floor);
    }
    if (floor->transposed) {
        transpose(floor);
    }
}

static void clear(const sketch *floor) {
    sb_interior *interior = floor->interior;
    memset(interior->site.squares, SB_SQUARE_SOLID,
           (size_t)interior->site.width * (size_t)interior->site.height);
    fill(floor, (sb_patch){0, 0, floor->width, floor->height}, SB_SQUARE_OPEN);
}

/* Before all four sides, door or not, so that a new door changes nothing else in the room. */
static void clear_doorsteps(const sketch *floor, sb_room_type type) {
    sb_patch middle = {sb_door_first(floor->width), sb_door_first(floor->height),
                       2 - floor->width % 2, 2 - floor->height % 2};
    int32_t depth_x = floor->interior->site.width < DEEP_ROOM ? 1 : 2;
    int32_t depth_y = floor->interior->site.height < DEEP_ROOM ? 1 : 2;
    const sb_patch steps[] = {{middle.x, 0, middle.width, depth_y},
                              {middle.x, floor->height - depth_y, middle.width, depth_y},
                              {0, middle.y, depth_x, middle.height},
                              {floor->width - depth_x, middle.y, depth_x, middle.height}};
    for (size_t i = 0; i < SB_COUNT(steps); i++) {
        fill(floor, steps[i], SB_SQUARE_KEPT_CLEAR);
    }
    if (type == SB_ROOM_START) {
        fill(floor, middle, SB_SQUARE_KEPT_CLEAR); /* Where the player appears. */
    }
}

static bool has_obstacle(const sketch *floor) {
    for (int32_t y = 1; y <= floor->height; y++) {
        const uint8_t *row = floor->interior->site.squares + y * floor->interior->site.width + 1;
        if (memchr(row, SB_SQUARE_SOLID, (size_t)floor->width) != NULL) {
            return true;
        }
    }
    return false;
}

/* Marks the floor that can be reached from the bottom door's step. */
static void flood(const sb_interior *interior) {
    const int32_t steps[] = {1, -1, interior->site.width, -interior->site.width};
    int32_t area = interior->site.width * interior->site.height;
    uint8_t *reached = interior->reached;
    uint16_t *queue = interior->queue;
    for (int32_t at = 0; at < area; at++) {
        reached[at] = interior->site.squares[at] == SB_SQUARE_SOLID;
    }
    queue[0] = (uint16_t)(interior->site.width + sb_door_first(interior->site.width));
    reached[queue[0]] = true;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        int32_t from = queue[head];
        for (size_t i = 0; i < SB_COUNT(steps); i++) {
            queue[tail] = (uint16_t)(from + steps[i]);
            tail += !reached[from + steps[i]];
            reached[from + steps[i]] = true;
        }
    }
}

/* Fills in the pockets that the pattern has cut off, and says whether the room is fit to play. */
static bool fill_pockets(const sketch *floor) {
    const sb_interior *interior = floor->interior;
    int32_t area = interior->site.width * interior->site.height;
    flood(interior);
    for (int32_t at = 0; at < area; at++) {
        if (!interior->reached[at]) {
            if (interior->site.squares[at] == SB_SQUARE_KEPT_CLEAR) {
                return false;
            }
            interior->site.squares[at] = SB_SQUARE_SOLID;
        }
    }
    int32_t lacking = sb_max(MIN_SPACES, floor->width * floor->height / SPACE_SHARE);
    for (int32_t at = 0; at < area && lacking > 0; at++) {
        lacking -=
            interior->site.squares[at] == SB_SQUARE_OPEN && sb_site_has_space(&interior->site, at);
    }
    return lacking == 0;
}

void sb_interior_place_obstacles(sb_interior *interior, sb_room_type type, sb_random random) {
    sketch floor = {.interior = interior,
                    .random = random,
                    .width = interior->site.width - 2,
                    .height = interior->site.height - 2,
                    .half_width = (interior->site.width - 1) / 2,
                    .half_height = (interior->site.height - 1) / 2};
    bool is_cramped = type == SB_ROOM_NORMAL && floor.width * floor.height <= CRAMPED_FLOOR;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        clear(&floor);
        if (attempt < PATTERN_ATTEMPTS && !is_cramped) {
            draw_pattern(&floor, type);
        } else {
            loose_stones(&floor);
        }
        clear_doorsteps(&floor, type);
        if ((stretches[type].first == BARE || has_obstacle(&floor)) && fill_pockets(&floor)) {
            return;
        }
    }
    clear(&floor);
    clear_doorsteps(&floor, type);
}
