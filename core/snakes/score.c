/* snakes/score: a game played from tick 0, with a record of each player's run. It takes no state
 * and no checkpoint, so its answer rests on the inputs alone. */
#include "base/bytes.h"
#include "snakes/game.h"
#include "snakes/outputs.h"

#include <assert.h>

typedef struct record {
    int32_t peak_length;
    int32_t deaths;
    int32_t *death_ticks;
} record;

int32_t sb_snakes_most_deaths(const sb_snakes_params *params) {
    return 1 + (params->respawn ? params->timeline.tick / RESPAWN_TICKS : 0);
}

static record *make_records(const sb_snakes_params *params, sb_arena *arena) {
    record *records = SB_NEW(arena, record, params->players);
    for (int32_t id = 0; records != NULL && id < params->players; id++) {
        records[id].death_ticks = SB_TAKE(arena, int32_t, sb_snakes_most_deaths(params));
        if (records[id].death_ticks == NULL) {
            return NULL;
        }
    }
    return records;
}

static void watch(const sb_snakes *game, record *records) {
    for (int32_t id = 0; id < game->players; id++) {
        const snake *player = &game->snakes[id];
        record *run = &records[id];
        run->peak_length = sb_max(run->peak_length, player->length);
        if (player->deaths > run->deaths) {
            run->death_ticks[run->deaths++] = game->tick;
        }
        assert(run->deaths == player->deaths);
    }
}

static sb_status play(const sb_snakes_params *params, sb_context *context, sb_snakes *game,
                      record *records) {
    double tick_work =
        sb_snakes_score_estimate(params, SB_FORMAT_JSON).work / (params->timeline.tick + 1.0);
    sb_status status = SB_OK;
    watch(game, records);
    while (status == SB_OK && game->tick < params->timeline.tick) {
        sb_snakes_advance(game, game->tick + 1);
        watch(game, records);
        if (game->tick % SB_TICKS_PER_SECOND == 0) {
            status = sb_step(context, tick_work * SB_TICKS_PER_SECOND);
        }
    }
    return status;
}

static void put_player(sb_document *out, const sb_snakes *game, int32_t id, const record *run) {
    sb_snake view = sb_snakes_snake(game, id);
    sb_open_object(out, NULL);
    sb_put_integer(out, "id", id);
    sb_put_integer(out, "length", view.length);
    sb_put_integer(out, "peak_length", run->peak_length);
    sb_put_integer(out, "eaten", view.eaten);
    sb_put_integer(out, "kills", view.kills);
    sb_put_integer(out, "deaths", view.deaths);
    sb_open_list(out, "death_ticks");
    out->integers(out, run->death_ticks, (size_t)run->deaths);
    sb_close_list(out);
    sb_close_object(out);
}

sb_status sb_snakes_score_document(const void *untyped, sb_context *context, sb_document *out) {
    const sb_snakes_params *params = untyped;
    record *records = make_records(params, context->arena);
    sb_snakes *game = NULL;
    sb_status status =
        records == NULL ? SB_NO_MEMORY : sb_snakes_build(params, context->arena, &game);
    status = status == SB_OK ? play(params, context, game, records) : status;
    if (status != SB_OK) {
        return status;
    }
    sb_put_integer(out, "tick", game->tick);
    sb_put_hash(out, "hash", sb_snakes_hash(game));
    sb_open_list(out, "players");
    for (int32_t id = 0; id < game->players; id++) {
        put_player(out, game, id, &records[id]);
    }
    sb_close_list(out);
    return SB_OK;
}
