/* Numbers and names as the screens spell them. */
#ifndef DRAW_TEXT_WORDS_H
#define DRAW_TEXT_WORDS_H

#include <stddef.h>

#include "scene/kinds.h"

struct words {
	char text[32];
};

/* "12,450". The number must not be negative. */
struct words words_number(int32_t number);
/* "950", "95.1k", "951k" or "9.5M": at most five columns, and rounded down. */
struct words words_rough_number(int32_t number);
/* Rounded up, as a countdown shows them. */
int words_seconds(int32_t ticks);
/* "4:07", or "1:04:07" */
struct words words_time(int32_t ticks);
/* In capitals. */
struct words words_shout(const char *name);

/* Appends what fits. For what is drawn in every frame, where printf's cost is felt. */
void words_add(char *to, size_t size, const char *text);

const char *words_call(enum call call);
const char *words_boss(enum boss boss);
/* "a raider", "the shrike" */
struct words words_foe(enum unit_kind kind);

#endif
