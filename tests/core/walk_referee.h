/* Judges a walking crowd from the outside, by where its agents are. It shares no code with them. */
#ifndef TESTS_WALK_REFEREE_H
#define TESTS_WALK_REFEREE_H

#include "walk_scenes.h"

SB_BEGIN_DECLS

enum { TICKS_PER_MINUTE = 60 * SB_TICKS_PER_SECOND };

/* A crowd of any make. */
typedef struct walk_subject {
    void *crowd;
    void (*advance)(void *crowd, int32_t tick);
    sb_tile_crowd_agent (*agent_at)(const void *crowd, int32_t id);
} walk_subject;

walk_subject walk_subject_of(sb_tile_crowd *crowd);

typedef struct walk_trial {
    int32_t ticks;
    int32_t judged_ticks; /* The last ones. */
    int32_t every;        /* It looks at two ticks in a row, this often. */
    int32_t line_x;       /* Crossings of this x are counted, unless it is 0. */
    bool measures_paths;
} walk_trial;

typedef struct walk_verdict {
    /* Over the whole trial. */
    double wall_depth;     /* The most metres of any body inside a wall. */
    double top_speed;      /* Over the agent's own speed. */
    double longest_errand; /* Most seconds that an agent went without reaching a goal. */
    double longest_stall;  /* Most seconds that a walker stayed within a metre of one place. */

    /* Over the judged ticks. */
    double goals;        /* For each agent and minute. */
    double overlapping;  /* The share of agents nearer to another than 0.9 of their two radii. */
    double detour;       /* Metres walked, over those of the shortest ways for a point. */
    double crossings;    /* Of the line, each second. */
    double on_the_right; /* The share of crossings that kept right of the middle of the way. */
} walk_verdict;

walk_verdict walk_judge(const walk_scene *scene, walk_subject subject, walk_trial trial);

/* The same for the scene's own crowd. */
walk_verdict walk_judge_scene(const walk_scene *scene, walk_trial trial);

/* The goals that an agent reaches in a minute when it is alone: the mean of `runs` of them, each
 * watched for eight minutes after its first two. */
double walk_lone_goals(const walk_scene *scene, int32_t runs);

SB_END_DECLS

#endif
