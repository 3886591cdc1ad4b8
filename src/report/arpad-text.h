/* Where figures become text, for the window and the paper alike: with the locale's decimal mark,
 * a true minus and ½. A figure that is none becomes a dash. */
#pragma once

#include "arpad-ratings.h"

/* What a text stands for, for a file that programs read. */
typedef struct {
    enum {
        ARPAD_VALUE_WORDS, /* only itself */
        ARPAD_VALUE_NONE,  /* a dash */
        ARPAD_VALUE_NUMBER,
        ARPAD_VALUE_DATE,
    } kind;
    int decimals; /* that write the number in full: 1 for "−4,8" and for "1½" */
    union {
        double number; /* rounded as it is shown, and never minus zero */
        ArpadDate date;
    };
} ArpadValue;

/* Returned by value, so `arpad_text_points(1.5).str` can be an argument and needs no freeing. It
 * lasts until the end of the statement. */
typedef struct {
    char str[64];
    ArpadValue value;
} ArpadText;

/* With up to three decimals, as few as it needs: a K, a gap, a setting. */
ArpadText arpad_text_number(double value);

/* A rating that was given or held: whole if it is, else to one decimal. */
ArpadText arpad_text_rating(double rating);

/* To the nearest whole number: a performance, an average. */
ArpadText arpad_text_whole(double value);

ArpadText arpad_text_points(double points);
ArpadText arpad_text_expected(ArpadMethod method, double expected);
ArpadText arpad_text_new_rating(ArpadMethod method, double rating);

/* These two carry a sign unless they show as zero. The surplus is score less expected score. */
ArpadText arpad_text_change(ArpadMethod method, double change);
ArpadText arpad_text_surplus(ArpadMethod method, double surplus);

/* These too: the gap between two ratings, and places gained. */
ArpadText arpad_text_gap(ArpadMethod method, double gap);
ArpadText arpad_text_places(double places);

/* 1, -1 or 0, as arpad_text_change() shows a gain, a loss or neither. */
int arpad_text_change_sign(ArpadMethod method, double change);

/* A day, and its month, written out in the user's language. */
ArpadText arpad_text_date(ArpadDate date);
ArpadText arpad_text_month(ArpadDate date);

/* A day in figures, for a table or a field: 2027-01-02 in English. */
ArpadText arpad_text_short_date(ArpadDate date);
