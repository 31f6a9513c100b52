#include "level_cases.h"

#include <stdlib.h>

const level_example level_examples[LEVEL_EXAMPLE_COUNT] = {
    {"fig7top-9", 9, "0-1 0-3 1-2 1-4 1-5 2-3 3-6 4-5 6-7 6-8 7-8"},
    {"game2-11", 11, "0-1 0-5 0-8 1-2 2-3 3-4 4-5 5-6 5-9 6-7 7-8 9-10"},
    {"corridors-13", 13, "0-1 0-2 0-8 1-3 1-4 1-5 2-6 2-7 5-9 6-9 8-10 8-11 8-12"},
    {"fig9-15", 15, "0-1 0-2 0-8 0-9 1-3 1-4 1-5 2-6 2-7 8-10 8-11 8-12 9-13 9-14"},
    {"fig1-17", 17,
     "0-2 0-3 1-2 1-9 2-5 3-6 4-7 4-8 5-6 5-10 6-11 7-12 8-13 9-10 11-12 11-14 12-15 12-16 13-16 "
     "14-15"},
    {"fig8-41", 41,
     "0-2 0-3 1-2 1-9 2-5 3-6 4-7 4-8 5-6 5-10 6-11 7-12 8-13 9-10 11-12 11-18 12-19 12-20 13-14 "
     "13-20 14-15 15-26 16-22 17-22 18-19 18-23 21-24 22-23 22-27 22-28 22-29 23-24 24-30 25-26 "
     "26-32 31-32 32-33 32-35 34-35 35-36 35-38 37-38 38-39 39-40"},
};

void level_graph_add(level_graph *graph, int32_t a, int32_t b) {
    graph->edges[graph->edge_count++] = (sb_level_edge){.a = a, .b = b, .key = SB_NO_ID};
}

void level_graph_parse(level_graph *out, int32_t rooms, const char *edges) {
    out->node_count = rooms;
    out->edge_count = 0;
    for (int32_t id = 0; id < rooms; id++) {
        out->nodes[id] = (sb_level_node){.type = SB_ROOM_NORMAL, .key = SB_NO_ID};
    }
    for (char *end = NULL; *edges != '\0'; edges = end) {
        int32_t a = (int32_t)strtol(edges, &end, 10);
        level_graph_add(out, a, (int32_t)strtol(end + 1, &end, 10));
    }
}

void level_graph_use(const level_graph *graph, sb_level_params *params) {
    params->nodes.items = graph->nodes;
    params->nodes.count = (size_t)graph->node_count;
    params->edges.items = graph->edges;
    params->edges.count = (size_t)graph->edge_count;
}

typedef struct triangle {
    int32_t corners[3];
} triangle;

/* Each new room goes into a face of the rooms so far, and is joined to one of its corners and
 * perhaps to the others. The first two faces are the two sides of one triangle. */
static void draw_edges(level_graph *out, int32_t most_doors, int32_t loop_percent,
                       sb_random *random) {
    triangle faces[2 * SB_LEVEL_MAX_NODES] = {{{0, 1, 2}}, {{0, 1, 2}}};
    int32_t doors[SB_LEVEL_MAX_NODES] = {1, 2, 1};
    level_graph_add(out, 0, 1);
    level_graph_add(out, 2, 1);
    for (int32_t id = 3, face_count = 2; id < out->node_count;) {
        triangle *face = &faces[sb_random_between(random, 0, face_count - 1)];
        triangle old = *face;
        int32_t first = sb_random_between(random, 0, 2);
        for (int32_t i = 0; i < 3 && doors[id] < most_doors - 1; i++) {
            int32_t other = old.corners[(first + i) % 3];
            bool wanted = doors[id] == 0 || sb_random_between(random, 0, 199) < loop_percent;
            if (wanted && doors[other] < most_doors) {
                level_graph_add(out, id, other);
                doors[id]++;
                doors[other]++;
            }
        }
        if (doors[id] > 0) {
            face->corners[0] = id;
            faces[face_count++] = (triangle){{old.corners[0], id, old.corners[2]}};
            faces[face_count++] = (triangle){{old.corners[0], old.corners[1], id}};
            id++;
        }
    }
}

/* An edge's first room is the later one, and its key lies in an earlier room, so all can be won. */
static void draw_contents(level_graph *out, sb_random *random) {
    for (int32_t id = 1; id < out->node_count; id++) {
        if (sb_random_below(random, 4) == 0) {
            out->nodes[id].type =
                (sb_room_type)sb_random_between(random, SB_ROOM_BOSS, SB_ROOM_SECRET);
        }
    }
    for (int32_t i = 2; i < out->edge_count; i++) {
        sb_level_edge *edge = &out->edges[i];
        uint64_t roll = sb_random_below(random, 10);
        edge->kind = roll < 2 ? (sb_door_kind)(SB_DOOR_LOCKED + roll) : SB_DOOR_OPEN;
        if (edge->kind == SB_DOOR_LOCKED) {
            int32_t room = sb_random_between(random, 0, edge->a - 1);
            edge->key = out->nodes[room].key = 3 * room;
        }
    }
}

void level_graph_draw(level_graph *out, int32_t rooms, int32_t most_doors, int32_t loop_percent,
                      sb_random *random) {
    level_graph_parse(out, rooms, "");
    draw_edges(out, most_doors, loop_percent, random);
    draw_contents(out, random);
}
