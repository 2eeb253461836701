#include "feed/ghost.h"

#include <stdlib.h>
#include <string.h>

#include "core/capture.h"
#include "core/wave.h"
#include "recording/lookup.h"
#include "recording/retention.h"

enum {
	/* How far from its true place a recording may show a body. */
	TOLERANCE = ROWS(1) / 4,
	/* Beyond this it is quicker to seek than to play. */
	LONGEST_RUN = SECONDS(5),
};

static bool starts_wave(const struct scene *scene)
{
	return scene->wave.phase == PHASE_FLYING && scene->wave.ticks == 0;
}

static bool has_drifter_at(const struct scene *scene, struct vec position)
{
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].kind == UNIT_DRIFTER &&
		    vec_within(scene->units[i].body.position, position, TOLERANCE))
			return true;
	return false;
}

/* For two scenes that each start a wave. */
static bool same_world(const struct scene *a, const struct scene *b)
{
	for (int32_t i = 0; i < a->unit_count; i++)
		if (a->units[i].kind == UNIT_DRIFTER &&
		    !has_drifter_at(b, a->units[i].body.position))
			return false;
	return a->wave.kind == b->wave.kind && a->wave.drifters == b->wave.drifters &&
	       vec_within(a->wave.beacon, b->wave.beacon, TOLERANCE) &&
	       memcmp(a->terrain.cells, b->terrain.cells, sizeof a->terrain.cells) == 0;
}

/* Whether a recorded wave starts as it would in the player's game, in the sector that the ghost
 * chose. Unless the player is at that very moment, the wave is made again. */
static bool starts_alike(const struct scene *recorded, const struct scene *own)
{
	if (own->wave.number == recorded->wave.number && starts_wave(own) &&
	    own->voyage.sector == recorded->voyage.sector)
		return same_world(recorded, own);

	struct {
		struct game game;
		struct scene scene;
	} *fresh = malloc(sizeof *fresh);

	if (!fresh)
		return false;
	game_start(&fresh->game, own->setup, 1);
	fresh->game.voyage.sector = recorded->voyage.sector;
	wave_start(&fresh->game, recorded->wave.number);
	capture_start(&fresh->scene, &fresh->game, own->mode);

	const bool alike = same_world(recorded, &fresh->scene);
	free(fresh);
	return alike;
}

/* Goes to the start of the ghost's run in a wave, or in its last if it did not get that far. False
 * if the recording lacks that, or has another world there. */
static bool enter_wave(struct ghost *ghost, int32_t wave, const struct scene *own)
{
	const struct contents *contents = playback_contents(ghost->playback);
	const struct scene *scene = ghost->scene;
	struct error error;

	wave = int_min(wave, contents->wave);
	ghost->first = contents->first_tick;
	ghost->last = contents->last_tick;
	for (int i = 0; i < contents->mark_count; i++) {
		const struct mark *mark = &contents->marks[i];

		if (mark->kind == MARK_WAVE && mark->wave == wave)
			ghost->first = mark->tick;
		else if (mark->kind == MARK_WAVE && mark->wave > wave)
			ghost->last = int_min(ghost->last, mark->tick - 1);
	}
	return playback_seek(ghost->playback, ghost->first, ghost->scene, &error) &&
	       scene->wave.number == wave && starts_wave(scene) && starts_alike(scene, own);
}

static bool level_with(struct ghost *ghost, const struct scene *own)
{
	if (!enter_wave(ghost, own->wave.number, own))
		return false;
	ghost->wave = own->wave.number;
	ghost->score = scene_viewpoint(ghost->scene, 1).player->score;
	/* A tally or a choice does not say when its wave began, so the ghost is taken to be done as
	 * well. */
	if (ghost->scene->wave.number == ghost->wave && own->wave.phase == PHASE_FLYING)
		ghost->shift = ghost->first - (own->ticks - own->wave.ticks);
	else
		ghost->shift = ghost->last + 1 - own->ticks;
	return true;
}

/* A gap in the recording may take it past the tick. */
static bool run_to(struct ghost *ghost, int32_t tick)
{
	struct scene *scene = ghost->scene;
	struct error error;

	if (tick - scene->ticks > LONGEST_RUN &&
	    !playback_seek(ghost->playback, tick, scene, &error))
		return false;
	while (scene->ticks <= tick) {
		ghost->score = scene_viewpoint(scene, 1).player->score;
		if (scene->ticks == tick)
			break;
		if (!playback_next(ghost->playback, scene, &error))
			return false;
	}
	return true;
}

static bool keep_up(struct ghost *ghost, const struct viewpoint *player)
{
	const struct contents *contents = playback_contents(ghost->playback);

	if (player->scene->wave.number != ghost->wave && !level_with(ghost, player->scene))
		return false;
	const int32_t tick = player->scene->ticks + ghost->shift;
	const bool unknown =
		!contents->complete && ghost->last == contents->last_tick && tick > ghost->last;

	if (unknown || !run_to(ghost, int_min(tick, ghost->last)))
		return false;
	const struct viewpoint seen = scene_viewpoint(ghost->scene, 1);

	ghost->flying = seen.scene->ticks == tick && seen.scene->wave.phase == PHASE_FLYING &&
	                seen.scene->voyage.sector == player->scene->voyage.sector &&
	                seen.ship->state != STATE_WRECKED;
	ghost->body = seen.ship->body;
	ghost->lead = player->player->score - ghost->score;
	return true;
}

void ghost_open(struct ghost *ghost, struct store *store, const struct viewpoint *player)
{
	const struct scene *own = player->scene;
	struct error error;

	ghost_close(ghost);
	if (own->mode != MODE_DAILY)
		return;
	const int64_t game = lookup_daily_leader(store, (int32_t)own->setup.seed, &ghost->name);

	if (game != 0)
		ghost->playback = playback_open_for(AUDIENCE_ANYONE,
		                                    retention_path(store, game).text, &error);
	if (ghost->playback)
		ghost->scene = calloc(1, sizeof *ghost->scene);
	/* A run from other rules is left out whole, even if the wave in hand looks alike. */
	ghost->present = ghost->scene && enter_wave(ghost, own->setup.first_wave, own);
	if (ghost->present)
		ghost_follow(ghost, player);
	else
		ghost_close(ghost);
}

void ghost_follow(struct ghost *ghost, const struct viewpoint *player)
{
	if (ghost->present && !keep_up(ghost, player))
		ghost_close(ghost);
}

void ghost_close(struct ghost *ghost)
{
	playback_close(ghost->playback);
	free(ghost->scene);
	*ghost = (struct ghost){0};
}
