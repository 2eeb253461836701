/* Figures and words over the field: those that float up from a deed, and a bank's running total. */
#ifndef DRAW_FIELD_SCORE_LABELS_H
#define DRAW_FIELD_SCORE_LABELS_H

#include "draw/text/words.h"
#include "draw/view.h"

enum {
	SCORE_LABELS_LINKS = 20
};

struct floater {
	struct vec position;
	int32_t life; /* ticks left */
	enum ink ink;
	struct words words;
};

/* A chain coming home: its links are reeled in one by one, and their points add up. */
struct bank_count {
	struct {
		struct vec from;
		int32_t points;
	} links[SCORE_LABELS_LINKS];
	int32_t count;
	int32_t bonus; /* for a close call */
	int32_t ticks; /* since the bank */
};

/* Starts zeroed. When there are too many floaters, the oldest gives way. */
struct score_labels {
	struct floater floaters[12];
	unsigned next_floater;
	struct bank_count bank;
};

/* Call once for each tick. Returns the place of a link that has just reached the beacon, or 0. */
int32_t score_labels_tick(struct score_labels *scores, const struct viewpoint *from);
void score_labels_float(struct score_labels *scores, struct vec at, struct words words,
                        enum ink ink);
/* Whether a bank's total is on show. */
bool score_labels_counting(const struct score_labels *scores);

/* The links on their way in, which go under the bodies. */
void score_labels_draw_links(const struct score_labels *scores, const struct view *view);
/* Call last. Each takes the nearest room outside `avoid`, so it neither hides nor is hidden. */
void score_labels_draw(const struct score_labels *scores, const struct view *view,
                       struct rect avoid);

#endif
