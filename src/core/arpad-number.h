/* Ratings, K and figures are doubles that may be absent: unrated is a state, not a rating of 0. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define ARPAD_NONE ((double)NAN)

static inline bool
arpad_has(double value)
{
    return !isnan(value);
}

static inline double
arpad_or(double value, double fallback)
{
    return arpad_has(value) ? value : fallback;
}

/* To one decimal, as a rating outside FIDE is shown. */
static inline double
arpad_round_tenth(double value)
{
    return round(value * 10) / 10;
}

/* Like ==, but two absent values are the same. */
static inline bool
arpad_same(double a, double b)
{
    return a == b || (!arpad_has(a) && !arpad_has(b));
}

/* Minus zero, which would be shown with its sign and be read back without, becomes zero. */
static inline double
arpad_plain_zero(double value)
{
    return value == 0 ? 0 : value;
}
