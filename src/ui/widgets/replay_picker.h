/* Chooses, among the games that a page lists, one that has a recording. */
#ifndef UI_WIDGETS_REPLAY_PICKER_H
#define UI_WIDGETS_REPLAY_PICKER_H

#include "ledger/score.h"
#include "ledger/store.h"
#include "ui/widgets/menu.h"

#define REPLAY_PICKER_MARK "*"

enum {
	REPLAY_PICKER_NONE = -1
};

struct replay_picker {
	const struct score *recorded[SCORES_PLACES]; /* by row; NULL for one that is not */
	int count;                                   /* of those that are */
	int row;                                     /* or REPLAY_PICKER_NONE */
};

void replay_picker_clear(struct replay_picker *picker);
/* The score must outlive the page. */
void replay_picker_add(struct replay_picker *picker, const struct store *store, int row,
                       const struct score *score);
/* To the next recorded row, down for a positive step. */
void replay_picker_move(struct replay_picker *picker, int step);
/* Enter replays the row that is chosen; r does too, or else the first. */
bool replay_picker_takes(struct replay_picker *picker, struct press press);
/* NULL if the page has set `row` to one with no recording. */
const struct score *replay_picker_chosen(const struct replay_picker *picker);

/* REPLAY_PICKER_MARK, or a space. */
const char *replay_picker_mark(const struct replay_picker *picker, int row);
/* Draws a row in its ink, or as the chosen one. */
void replay_picker_draw(const struct replay_picker *picker, int row, struct canvas *canvas,
                        struct point at, const char *line, enum ink ink);
/* Says what the mark means, if any row has it. */
void replay_picker_draw_hint(const struct replay_picker *picker, struct canvas *canvas, int y);

#endif
