/* Trigonometry from the four exact operations, since no two C libraries round theirs alike.
 * Angles are in degrees, so that right angles are exact. */
#ifndef SEEDBED_BASE_TRIG_H
#define SEEDBED_BASE_TRIG_H

#define SB_PI 3.14159265358979323846
#define SB_RADIANS_PER_DEGREE (SB_PI / 180)

typedef struct sb_rotation {
    double sine, cosine;
} sb_rotation;

/* Within 1e-15 for angles up to 1e9 degrees. Never negative zero. */
sb_rotation sb_sincos(double degrees);

/* The angle of (x, y) anticlockwise from +x, in (-180, 180], within 1e-12. It is 0 for (0, 0). */
double sb_atan2(double y, double x);

#endif
