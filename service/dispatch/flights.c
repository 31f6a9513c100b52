#include "flights.h"

#include <assert.h>

/* The link that points at the key's leader, or the NULL at the end of its chain. */
static call **locate(flight_table *table, store_key key) {
    call **link = &table->slots[key.id % FLIGHT_SLOTS];
    while (*link != NULL &&
           ((*link)->name.key.id != key.id || (*link)->name.key.rest != key.rest)) {
        link = &(*link)->same_slot;
    }
    return link;
}

bool flights_join(flight_table *table, call *request, pool *workers) {
    pthread_mutex_lock(&table->mutex);
    call **link = locate(table, request->name.key);
    bool joined = true;
    if (*link != NULL) {
        request->next_follower = (*link)->next_follower;
        (*link)->next_follower = request;
    } else {
        joined = pool_submit(workers, &request->task, request->lane);
        *link = joined ? request : NULL;
    }
    pthread_mutex_unlock(&table->mutex);
    return joined;
}

static void unlink_leader(flight_table *table, call *leader) {
    call **link = locate(table, leader->name.key);
    assert(*link == leader);
    *link = leader->same_slot;
}

void flights_close(flight_table *table, call *leader) {
    pthread_mutex_lock(&table->mutex);
    if (!leader->dropped) {
        unlink_leader(table, leader);
    }
    pthread_mutex_unlock(&table->mutex);
}

static void drop_if_abandoned(flight_table *table, call *leader) {
    const call *each = leader;
    while (each != NULL && each->client_left) {
        each = each->next_follower;
    }
    if (each == NULL && !leader->dropped) {
        unlink_leader(table, leader);
        leader->dropped = true;
    }
}

bool flights_drop_if_abandoned(flight_table *table, call *leader) {
    pthread_mutex_lock(&table->mutex);
    drop_if_abandoned(table, leader);
    pthread_mutex_unlock(&table->mutex);
    return leader->dropped;
}

static void shed_followers(call *leader, call **shed) {
    for (call **link = &leader->next_follower; *link != NULL;) {
        call *follower = *link;
        if (follower->client_left) {
            *link = follower->next_follower;
            follower->next_follower = *shed;
            *shed = follower;
        } else {
            link = &follower->next_follower;
        }
    }
}

call *flights_shed(flight_table *table) {
    call *shed = NULL;
    pthread_mutex_lock(&table->mutex);
    for (size_t slot = 0; slot < FLIGHT_SLOTS; slot++) {
        for (call *leader = table->slots[slot]; leader != NULL; leader = leader->same_slot) {
            shed_followers(leader, &shed);
            drop_if_abandoned(table, leader);
        }
    }
    pthread_mutex_unlock(&table->mutex);
    return shed;
}
