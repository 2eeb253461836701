/* The saved-game format: a snapshot of named properties. upgrade.h reads its earlier versions.
 *
 * It is UTF-8 text in the syntax of the settings. After the format, id, mode and pauses come a
 * [game] section; one for each [unit] and [shot]; each [player], with its [trail] points; each
 * [planet]; the [terrain]; and [end]. Lengths are in 65,536ths of a row, angles in tenths of a
 * degree and times in ticks. */
#ifndef SAVES_SAVE_H
#define SAVES_SAVE_H

#include "base/document.h"
#include "core/game.h"

struct save {
	int64_t id; /* stays with a game from its start to its score */
	enum mode mode;
	int32_t pauses; /* how often the game has stood still, whatever the cause; or PAUSES_UNKNOWN
	                 */
	struct game game;
};

/* For a struct save. A game that it calls sound is safe to step and to draw. */
extern const struct format save_format;

#endif
