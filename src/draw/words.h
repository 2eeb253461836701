/* Numbers and names as the screens spell them. */
#ifndef DRAW_WORDS_H
#define DRAW_WORDS_H

#include "scene/kinds.h"

struct words {
	char text[32];
};

/* "12,450". The number must not be negative. */
struct words words_number(int32_t number);
/* "4:07", or "1:04:07" */
struct words words_time(int32_t ticks);
/* In capitals. */
struct words words_shout(const char *name);

const char *words_boss(enum boss boss);
/* "a raider", "the shrike" */
struct words words_foe(enum unit_kind kind);

#endif
