/* Names, figures, keys and errors, cut to the size that a screen has for them. */
#ifndef UI_WIDGETS_LABELS_H
#define UI_WIDGETS_LABELS_H

#include "draw/hud/coach.h"
#include "ledger/score.h"
#include "settings/bindings.h"

struct short_name {
	char text[sizeof(struct marked_name) + NAME_LENGTH + 1];
};

/* Cut to at most this many columns, and not padded. */
struct short_name labels_name(const char *name, int width);
/* "1st", "12th" or "1,023rd". */
struct words labels_place(int32_t place);
/* Empty for PAUSES_UNKNOWN. */
struct words labels_pauses(int32_t pauses);
/* The middle of "Could not do it: CAUSE (path)", since the whole is too long for a panel. */
struct message labels_cause(const struct error *error);
struct coach_keys labels_coach_keys(const struct bindings *bindings);
/* Until when a daily game counts, or that it no longer does. Empty for any other game. */
struct message labels_deadline(enum mode mode, uint32_t seed, int64_t time);

#endif
