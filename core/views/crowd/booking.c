/* Setting off. No steering survives a door that more agents want to pass in both directions than it
 * can take. So an agent books each narrow on its way, and waits where it is until all have room.
 *
 * Departures are paid for from a credit that grows with time. That bounds the cost of a turn,
 * whatever the floor and the state. */
#include "views/crowd/state.h"

enum {
    FULL_LOAD = 240, /* What may pass a mouth one way in one period. */
    MAX_COLUMNS = 2048,

    MOST_STEPS = 256, /* How much of a way is looked at. */
    MOST_PASSAGES = 32,
    MOST_WALKING_TURNS = 120 * TURNS_PER_SECOND,
    MOST_WAITING_TURNS = 380 * TURNS_PER_SECOND,
    RETRY_TURNS = 30 * TURNS_PER_SECOND,

    JAMMED = 5,       /* Stalled walkers in one block. */
    NEARBY_STEPS = 4, /* A jam that is nearer is no reason to stay. */

    CREDIT_PER_TURN = 8,
    MOST_CREDIT = 1024 /* Both for each agent. */
};
_Static_assert(MOST_WALKING_TURNS + MOST_WAITING_TURNS < (PERIODS - 2) * PERIOD_TURNS,
               "no booking goes round the ring");

#define PACE 0.9F /* The share of its speed that an agent expects to keep. */

/* One narrow on a way. Times are turns after setting off. */
typedef struct passage {
    int32_t column, far_column; /* Of the mouths by which it enters and leaves. */
    int32_t enters, leaves;
} passage;

typedef struct itinerary {
    passage passages[MOST_PASSAGES];
    int32_t count;
    bool meets_jam;
} itinerary;

int32_t sb_tile_crowd_booking_columns(double mouths, int32_t agents) {
    return (int32_t)sb_clamp_double(mouths, 1, sb_min(64 + 2 * agents, MAX_COLUMNS));
}

int32_t sb_tile_crowd_most_credit(int32_t agents) { return MOST_CREDIT * agents; }

/* Bodies that are too wide to pass each other in a narrow get through at half the rate. */
static uint32_t load_of(agent_kind kind) {
    float agents = sb_min_float(kind.speed * (4 / 1.4F), 2.25F + 1.25F * kind.speed);
    agents = sb_clamp_float(kind.radius > 0.25F ? agents / 2 : agents, 1, 6);
    return (uint32_t)(FULL_LOAD / agents + 0.5F);
}

sb_status sb_tile_crowd_open_bookings(sb_tile_crowd *crowd, sb_arena *arena) {
    booking_table *table = &crowd->bookings;
    for (int32_t i = 0; i < kind_count_of(&crowd->params); i++) {
        crowd->kinds[i].load = load_of(crowd->kinds[i]);
    }
    table->columns =
        sb_tile_crowd_booking_columns(grid_of(crowd)->mouth_count, crowd->params.agents);
    table->credit = sb_tile_crowd_most_credit(crowd->params.agents);
    table->loads = SB_NEW(arena, uint32_t, table->columns * COLUMN_WORDS);
    table->busy_until = SB_NEW(arena, uint32_t, table->columns);
    return table->loads != NULL && table->busy_until != NULL ? SB_OK : SB_NO_MEMORY;
}

static uint32_t period_of(int32_t turn) { return (uint32_t)turn / PERIOD_TURNS; }

/* Where one byte of the table lies. */
typedef struct booking_slot {
    uint32_t *word;
    uint32_t shift;
} booking_slot;

static booking_slot slot_at(const booking_table *table, int32_t column, mouth_use use,
                            uint32_t period) {
    uint32_t index = ((uint32_t)column * MOUTH_USES + use) * PERIODS + period % PERIODS;
    return (booking_slot){&table->loads[index / LOADS_PER_WORD], 8 * (index % LOADS_PER_WORD)};
}

static uint32_t load_in(booking_slot slot) { return *slot.word >> slot.shift & UINT8_MAX; }

static void set_load(booking_slot slot, uint32_t load) {
    *slot.word ^= (load_in(slot) ^ (load < UINT8_MAX ? load : UINT8_MAX)) << slot.shift;
}

static void add_load(booking_slot slot, uint32_t load) { set_load(slot, load_in(slot) + load); }

static void begin_period(booking_table *table, uint32_t period) {
    for (int32_t column = 0; column < table->columns; column++) {
        set_load(slot_at(table, column, ENTERING, period - 1), 0);
        set_load(slot_at(table, column, LEAVING, period - 1), 0);
        table->busy_until[column] *= table->busy_until[column] > period;
    }
}

static int32_t column_of(sb_tile_crowd *crowd, int32_t cell, sb_way way) {
    enum { SEARCH_WORK = 8 };
    crowd->bookings.credit -= SEARCH_WORK;
    return sb_walk_grid_mouth_index(grid_of(crowd), SB_WAY_COUNT * cell + (int32_t)way) %
           crowd->bookings.columns;
}

static void look_ahead(sb_tile_crowd *crowd, const agent *self, itinerary *out) {
    const sb_walk_grid *grid = grid_of(crowd);
    const uint8_t *slopes = sb_tile_crowd_field(crowd, self->goal);
    int32_t hub = crowd->scene.goals.items[self->goal].hub;
    float turns_per_metre = TURNS_PER_SECOND / (PACE * crowd->kinds[self->kind].speed);
    sb_descent walk = sb_descent_from(grid, self->position);
    passage next = {.column = NONE};
    float turns = 0;
    out->count = 0;
    out->meets_jam = false;
    for (int32_t step = 0; step < MOST_STEPS && walk.cell != hub && out->count < MOST_PASSAGES;
         step++) {
        int32_t from = walk.cell;
        turns += sb_slope_step_length(slopes[from]) * turns_per_metre;
        sb_way way = sb_descend(grid, slopes, &walk);
        crowd->bookings.credit--;
        out->meets_jam |=
            step >= NEARBY_STEPS &&
            crowd->traffic.jammed[block_at(&crowd->traffic, walk.x, walk.z)] >= JAMMED;
        if (!((grid->cells[from] ^ grid->cells[walk.cell]) & SB_CELL_NARROW)) {
            continue;
        }
        if (grid->cells[walk.cell] & SB_CELL_NARROW) {
            next.column = turns < MOST_WALKING_TURNS ? column_of(crowd, walk.cell, way ^ 1) : NONE;
            next.enters = (int32_t)turns;
        } else if (next.column != NONE) {
            next.far_column = column_of(crowd, from, way);
            next.leaves = (int32_t)turns;
            out->passages[out->count++] = next;
        }
    }
}

/* A narrow that no one is booked to enter from its far end takes any number: they queue. */
static bool has_room(booking_table *table, const itinerary *way, int32_t departure, uint32_t load) {
    for (int32_t i = 0; i < way->count; i++) {
        const passage *narrow = &way->passages[i];
        uint32_t period = period_of(departure + narrow->enters);
        table->credit--;
        if (table->busy_until[narrow->far_column] != 0 &&
            (load_in(slot_at(table, narrow->column, ENTERING, period)) + load > FULL_LOAD ||
             load_in(slot_at(table, narrow->far_column, LEAVING, period)) + load > FULL_LOAD)) {
            return false;
        }
    }
    return true;
}

static void reserve(booking_table *table, const itinerary *way, int32_t departure, uint32_t load) {
    for (int32_t i = 0; i < way->count; i++) {
        const passage *narrow = &way->passages[i];
        uint32_t period = period_of(departure + narrow->enters);
        uint32_t clear = period_of(departure + narrow->leaves) + 1;
        uint32_t *busy_until = &table->busy_until[narrow->column];
        add_load(slot_at(table, narrow->column, ENTERING, period), load);
        add_load(slot_at(table, narrow->far_column, LEAVING, period), load);
        *busy_until = clear > *busy_until ? clear : *busy_until;
    }
}

static void postpone(const sb_tile_crowd *crowd, int32_t id, agent *self) {
    sb_random random = agent_stream(crowd, id, "crowd/patience", turn_of(crowd));
    self->phase = WAITING;
    self->timer = (uint16_t)sb_random_between(&random, 1, RETRY_TURNS);
}

/* Books the earliest departure that has room, or any if the agent stands in the way. */
static void book(sb_tile_crowd *crowd, int32_t id, const itinerary *way, bool is_in_the_way) {
    agent *self = &crowd->agents[id];
    uint32_t load = crowd->kinds[self->kind].load;
    for (int32_t wait = 0; wait <= MOST_WAITING_TURNS; wait += TURNS_PER_SECOND) {
        if (is_in_the_way || has_room(&crowd->bookings, way, turn_of(crowd) + wait, load)) {
            reserve(&crowd->bookings, way, turn_of(crowd) + wait, load);
            self->phase = BOOKED;
            self->timer = (uint16_t)wait;
            return;
        }
    }
    postpone(crowd, id, self);
}

static void try_to_depart(sb_tile_crowd *crowd, int32_t id) {
    agent *self = &crowd->agents[id];
    const sb_walk_grid *grid = grid_of(crowd);
    bool is_in_the_way = grid->cells[sb_cell_at(grid, self->position)] & SB_CELL_NARROW;
    itinerary way;
    look_ahead(crowd, self, &way);
    if (way.meets_jam && !is_in_the_way && self->postponements < MAX_POSTPONEMENTS) {
        self->postponements++;
        postpone(crowd, id, self);
    } else if (self->phase == WAITING) {
        book(crowd, id, &way, is_in_the_way);
    }
    if (self->phase == BOOKED && self->timer == 0) {
        self->phase = WALKING;
        self->postponements = 0;
        sb_tile_crowd_route(crowd, self);
    }
}

void sb_tile_crowd_depart(sb_tile_crowd *crowd) {
    booking_table *table = &crowd->bookings;
    int32_t agents = crowd->params.agents;
    if (turn_of(crowd) % PERIOD_TURNS == 0) {
        begin_period(table, period_of(turn_of(crowd)));
    }
    table->credit =
        sb_min(table->credit + CREDIT_PER_TURN * agents, sb_tile_crowd_most_credit(agents));
    for (int32_t seen = 0; seen < agents && table->credit > 0; seen++) {
        int32_t id = table->next_id;
        agent *self = &crowd->agents[id];
        table->next_id = id + 1 < agents ? id + 1 : 0;
        if (self->phase == DWELLING && self->timer == 0) {
            sb_tile_crowd_pick_goal(crowd, id);
        }
        if ((self->phase == WAITING || self->phase == BOOKED) && self->timer == 0) {
            try_to_depart(crowd, id);
        }
    }
}
