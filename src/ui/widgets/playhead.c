#include "ui/widgets/playhead.h"

enum {
	STEPS_IN_A_TICK = 1 << -PLAYHEAD_SLOWEST,
	RUN_UP = SECONDS(2),       /* followed before a seek's tick, to rebuild the effects */
	BEFORE_DEATH = SECONDS(3), /* where a skip lands, so that the cause is seen */
	/* So soon after a mark, a skip back means the one before it. */
	JUST_PASSED = SECONDS(1),
};

int32_t playhead_now(const struct playhead *playhead)
{
	return playhead->replay.feed.scene.ticks;
}

bool playhead_at_end(const struct playhead *playhead)
{
	return playhead->damaged || playhead_now(playhead) >= replay_present(&playhead->replay);
}

bool playhead_is_live(const struct playhead *playhead)
{
	return playhead->replay.airing != AIRING_STORED;
}

bool playhead_shows_room(const struct playhead *playhead)
{
	return scene_in_arena(&playhead->replay.feed.scene);
}

bool playhead_has_ended(const struct playhead *playhead)
{
	const enum airing airing = playhead->replay.airing;

	if (airing == AIRING_REFUSED || playhead->damaged)
		return true;
	return airing != AIRING_FLYING && airing != AIRING_PAUSED && playhead_at_end(playhead);
}

bool playhead_awaits_player(const struct playhead *playhead)
{
	return playhead->replay.airing == AIRING_PAUSED && playhead_at_end(playhead);
}

static void restart_picture(struct playhead *playhead)
{
	picture_start_watching(&playhead->picture, feed_viewpoint(&playhead->replay.feed),
	                       playhead->picture.calm);
}

static void play_to(struct playhead *playhead, int32_t tick)
{
	struct replay *replay = &playhead->replay;

	tick = int_min(tick, replay_present(replay));
	while (playhead_now(playhead) < tick && !playhead->damaged) {
		const int32_t before = playhead_now(playhead);

		if (!replay_step(replay) || playhead_now(playhead) <= before) {
			playhead->damaged = replay->damage.text[0];
			return;
		}
		picture_follow(&playhead->picture, feed_viewpoint(&replay->feed),
		               &(struct command){0});
	}
}

/* Only a game's own speed can follow it. */
static void follow_if_level(struct playhead *playhead)
{
	if (playhead->replay.airing == AIRING_STORED || playhead->paused || playhead->damaged ||
	    !playhead_at_end(playhead))
		return;
	playhead->speed = int_min(playhead->speed, 0);
	playhead->following = playhead->speed == 0;
}

void playhead_seek(struct playhead *playhead, int32_t tick)
{
	struct replay *replay = &playhead->replay;

	tick = int_max(int_min(tick, replay_present(replay)), replay_contents(replay)->first_tick);
	playhead->damaged = playhead->following = false;
	playhead->owed = 0;
	replay_seek(replay, int_max(tick - RUN_UP, 0));
	restart_picture(playhead);
	play_to(playhead, tick);
	/* The run-up has met a gap, or damage, which need not reach as far as the tick. */
	if (playhead_now(playhead) != tick) {
		replay_seek(replay, tick);
		restart_picture(playhead);
		playhead->damaged = playhead_now(playhead) != tick && replay->damage.text[0];
	}
	follow_if_level(playhead);
}

void playhead_catch_up(struct playhead *playhead)
{
	if (playhead->replay.airing != AIRING_STORED) {
		playhead->paused = false;
		playhead->speed = 0;
	}
	playhead_seek(playhead, replay_present(&playhead->replay));
}

void playhead_skip(struct playhead *playhead, int direction)
{
	const struct contents *contents = replay_contents(&playhead->replay);
	const int32_t now = playhead_now(playhead);
	int32_t last = contents->first_tick;
	int32_t next = contents->last_tick;

	for (int i = 0; i < contents->mark_count; i++) {
		const struct mark *mark = &contents->marks[i];
		const int32_t tick = mark->tick - (mark->kind == MARK_DEATH ? BEFORE_DEATH : 0);

		if (tick > now)
			next = int_min(next, tick);
		else if (tick < now - (playhead->paused ? 0 : JUST_PASSED))
			last = int_max(last, tick);
	}
	playhead_seek(playhead, direction < 0 ? last : next);
}

void playhead_step(struct playhead *playhead, int direction)
{
	const struct point lead = playhead->picture.lead;

	playhead_pause(playhead, true);
	if (direction > 0) {
		play_to(playhead, playhead_now(playhead) + 1);
		return;
	}
	playhead_seek(playhead, playhead_now(playhead) - 1);
	/* A rebuilt camera would jump about from step to step. */
	playhead->picture.lead = lead;
}

void playhead_pause(struct playhead *playhead, bool paused)
{
	playhead->paused = paused;
	playhead->following = false;
	follow_if_level(playhead);
}

void playhead_follow_next(struct playhead *playhead)
{
	const int32_t before = playhead->replay.feed.player;

	replay_follow_next(&playhead->replay);
	if (playhead->replay.feed.player != before)
		restart_picture(playhead);
}

void playhead_change_speed(struct playhead *playhead, int change)
{
	playhead->speed = int_clamp(playhead->speed + change, PLAYHEAD_SLOWEST, PLAYHEAD_FASTEST);
	playhead->following = false;
	follow_if_level(playhead);
}

void playhead_tick(struct playhead *playhead)
{
	struct replay *replay = &playhead->replay;

	if (replay->airing != AIRING_STORED)
		replay_attend(replay);
	if (playhead->paused || replay->airing == AIRING_REFUSED)
		return;

	const int32_t behind = replay_present(replay) - playhead_now(playhead);
	if (!playhead->following) {
		playhead->owed += 1 << (playhead->speed - PLAYHEAD_SLOWEST);
		play_to(playhead, playhead_now(playhead) + playhead->owed / STEPS_IN_A_TICK);
		playhead->owed %= STEPS_IN_A_TICK;
		follow_if_level(playhead);
	} else if (int_abs(behind) > RUN_UP) {
		playhead_catch_up(playhead);
	} else {
		play_to(playhead, playhead_now(playhead) + behind);
	}
}

void playhead_start(struct playhead *playhead, bool calm)
{
	playhead->picture.calm = calm;
	playhead->speed = 0;
	playhead->paused = false;
	playhead_seek(playhead, playhead_now(playhead));
}
