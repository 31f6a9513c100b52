/* Nicknames and skins. */
#include "snakes/game.h"

enum { WORD_SIZE = SB_SNAKES_NAME_SIZE / 2 };
_Static_assert(SB_SNAKES_MAX_SNAKES <= NAME_WORDS * NAME_WORDS, "Every snake has its own name");

static const char first_words[NAME_WORDS][WORD_SIZE] = {
    "Bouncy",  "Brisk",  "Bubbly",  "Chilly",  "Clever", "Cosmic", "Crafty", "Crispy",
    "Dapper",  "Dizzy",  "Drowsy",  "Elastic", "Feisty", "Fizzy",  "Frosty", "Fuzzy",
    "Giddy",   "Glossy", "Grumpy",  "Hasty",   "Hungry", "Jaunty", "Jolly",  "Lanky",
    "Loopy",   "Mellow", "Mighty",  "Minty",   "Nimble", "Peppy",  "Plucky", "Prickly",
    "Quiet",   "Rowdy",  "Rubbery", "Sleepy",  "Sneaky", "Speedy", "Spicy",  "Squishy",
    "Tangled", "Toasty", "Turbo",   "Twisty",  "Wiggly", "Wobbly", "Zesty",  "Zippy"};

static const char last_words[NAME_WORDS][WORD_SIZE] = {
    "Adder",    "Bagel",    "Boa",     "Bungee", "Cable",    "Churro",   "Cobra",    "Coil",
    "Comet",    "Cruller",  "Doodle",  "Eel",    "Fusilli",  "Garland",  "Gherkin",  "Helix",
    "Hose",     "Krait",    "Lanyard", "Lasso",  "Linguine", "Macaroni", "Meander",  "Noodle",
    "Pickle",   "Pretzel",  "Python",  "Ramen",  "Rattler",  "Ribbon",   "Ripple",   "Scarf",
    "Scribble", "Shoelace", "Sock",    "Spiral", "Spring",   "Squiggle", "Streamer", "Strudel",
    "Taipan",   "Tendril",  "Tinsel",  "Udon",   "Viper",    "Whisker",  "Yarn",     "Zigzag"};

static void deal(uint8_t *order, int32_t count, sb_random random) {
    for (int32_t i = 0; i < count; i++) {
        int32_t other = sb_random_between(&random, 0, i);
        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}

void sb_snakes_deal_looks(sb_snakes *game) {
    deal(game->first_names, NAME_WORDS, sb_stream(game->seed, "snakes/names", 0));
    deal(game->last_names, NAME_WORDS, sb_stream(game->seed, "snakes/names", 1));
    deal(game->skins, SB_SNAKES_COLORS, sb_stream(game->seed, "snakes/skins", 0));
}

/* The first 48 snakes share no word, and each further 48 pair the words one place further apart. */
void sb_snakes_name(const sb_snakes *game, int32_t id, char name[SB_SNAKES_NAME_SIZE]) {
    const char *first = first_words[game->first_names[id % NAME_WORDS]];
    const char *last = last_words[game->last_names[(id + id / NAME_WORDS) % NAME_WORDS]];
    size_t space = strlen(first);
    memcpy(name, first, WORD_SIZE);
    name[space] = ' ';
    memcpy(name + space + 1, last, WORD_SIZE);
}
