#include "ui/solo_session.h"

#include <string.h>

#include "feed/copy.h"
#include "ledger/daily.h"
#include "ui/widgets/labels.h"

static void share(struct solo_session *game)
{
	struct session *session = game->session;

	solo_share(&session->solo, session->settings.record, session->settings.watchers,
	           game->shown_name);
}

/* A player's name may have changed since they came in. */
static void share_under_latest_name(struct solo_session *game)
{
	game->shown_name = session_pilot_name(game->session);
	share(game);
}

static void open_ghost(struct solo_session *game)
{
	const struct viewpoint player = feed_viewpoint(game->feed);

	ghost_close(&game->ghost);
	if (!game->session->settings.ghost || !game->feed->steered)
		return;
	ghost_open(&game->ghost, game->session->store, &player);
	ghost_follow(&game->ghost, &player);
}

static void begin(struct solo_session *game, struct feed *feed)
{
	struct session *session = game->session;
	struct recording_label label = {session->solo.save.id, store_today(session->store),
	                                game->shown_name};

	game->feed = feed;
	open_ghost(game);
	if (!feed->steered) {
		label.game = ++session->demos;
		label.name = name_from("Autopilot");
	}
	if (session->launch.copy)
		copy_begin(session->launch.copy, feed->steered ? session->store : NULL, &label,
		           &feed->scene);
}

void solo_session_start(struct solo_session *game, struct plan plan, bool may_replace)
{
	struct session *session = game->session;

	if (plan.mode == MODE_DEMO) {
		demo_start(&session->demo, plan.setup, session->launch.pilot, session->launch.bank);
		begin(game, &session->demo.feed);
		return;
	}
	share_under_latest_name(game);
	solo_start(&session->solo, session->store, plan.setup, plan.mode, may_replace);
	begin(game, &session->solo.feed);
}

bool solo_session_continue(struct solo_session *game, enum mode mode)
{
	struct session *session = game->session;

	share_under_latest_name(game);
	if (!solo_continue(&session->solo, session->store, mode))
		return false;
	begin(game, &session->solo.feed);
	return true;
}

void solo_session_take_settings(struct solo_session *game)
{
	share(game);
	if (game->session->settings.ghost != game->ghost.present)
		open_ghost(game);
}

static void follow(struct solo_session *game)
{
	const struct viewpoint player = feed_viewpoint(game->feed);

	if (game->ghost.present)
		ghost_follow(&game->ghost, &player);
	if (game->session->launch.copy)
		copy_follow(game->session->launch.copy, player.scene);
}

void solo_session_step(struct solo_session *game, const struct command *command)
{
	game->feed->step(game->feed, command);
	follow(game);
}

bool solo_session_check_deadline(struct solo_session *game)
{
	const struct scene *scene = &game->feed->scene;
	const int64_t time = game->session->store->time();
	const bool was_late = game->late;

	game->late = daily_is_late(scene->mode, scene->setup.seed, time);
	game->deadline = labels_deadline(scene->mode, scene->setup.seed, time);
	return game->late && !was_late;
}

static void flush_copy(const struct session *session)
{
	if (session->launch.copy)
		copy_flush(session->launch.copy);
}

/* A newcomer's first save gives them a number, and the operator may rename anyone. */
static void follow_renaming(struct solo_session *game)
{
	struct error error = {""};
	const struct name name = ledger_shown_name(game->session->store, &error);

	if (error.text[0] || strcmp(name.text, game->shown_name.text) == 0)
		return;
	game->shown_name = name;
	share(game);
}

enum keeping solo_session_keep(struct solo_session *game)
{
	flush_copy(game->session);

	const enum keeping outcome =
		game->feed->keep ? game->feed->keep(game->feed) : KEEPING_FAILED;

	if (outcome == KEEPING_DONE && game->session->store->role == ROLE_PLAYER)
		follow_renaming(game);
	return outcome;
}

bool solo_session_has_score(const struct solo_session *game)
{
	return game->feed->steered && feed_viewpoint(game->feed).player->score > 0 &&
	       game->session->solo.save.mode != MODE_PRACTICE;
}

bool solo_session_finish(struct solo_session *game)
{
	struct session *session = game->session;

	/* Entering this game enters any that were kept, but cannot make up for one that was not. */
	session->notice_of_score &= session->entry.state != ENTRY_UNKEPT;
	if (game->feed->steered &&
	    !score_entry_start(&session->entry, &session->solo, session_name(session)))
		return false;
	follow(game);
	flush_copy(session);
	return true;
}

void solo_session_close(struct solo_session *game)
{
	ghost_close(&game->ghost);
}
