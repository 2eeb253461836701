#include "ui/session.h"

#include <string.h>

#include "ledger/shown_name.h"
#include "settings/config.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rank_text.h"

struct name session_name(const struct session *session)
{
	if (session->store->role == ROLE_PLAYER)
		return session->store->visitor.name;
	if (session->store->role == ROLE_GUEST)
		return ledger_shown_name(session->store, NULL);
	if (session_name_is_set(session))
		return session->settings.name;

	/* If the ledger cannot say now, it fills the name in as it takes the game. */
	struct error error = {""};
	const struct name name = ledger_name(session->store, &error);
	return name.text[0] || error.text[0] ? name : session->launch.fallback_name;
}

struct name session_pilot_name(const struct session *session)
{
	const struct store *store = session->store;
	const struct name name =
		store->role == ROLE_PLAYER ? ledger_shown_name(store, NULL) : session_name(session);

	return name.text[0] ? name : shown_name(store->role, 0, store->name.text);
}

bool session_has_name(const struct session *session)
{
	return session_name_is_set(session) || session->store->name.text[0] ||
	       ledger_name(session->store, NULL).text[0];
}

bool session_name_is_set(const struct session *session)
{
	return session->store->role == ROLE_LOCAL && session->settings.name.text[0];
}

bool session_has_earned(const struct session *session, enum hull hull)
{
	return !hull_card(hull)->feat.text ||
	       ledger_has_hull(session->store, hull, &session->store->error);
}

enum hull session_hull(const struct session *session)
{
	if (session->launch.hull_given)
		return session->launch.hull;
	return session_has_earned(session, session->settings.hull) ? session->settings.hull
	                                                           : HULL_SKIFF;
}

struct plan session_plan(const struct session *session, bool daily)
{
	struct plan plan = launch_plan(&session->launch, daily, session->settings.difficulty,
	                               store_today(session->store), session->fresh_seed());

	if (daily)
		return plan;
	plan.setup.hull = session_hull(session);
	if (session->launch.hull_given && !session_has_earned(session, plan.setup.hull))
		plan.mode = MODE_PRACTICE;
	return plan;
}

struct plan session_plan_again(const struct session *session, const struct scene *last)
{
	return launch_again(&session->launch, (struct plan){last->setup, last->mode},
	                    store_today(session->store), session->fresh_seed());
}

static struct message write_settings(struct session *session, const struct settings *changed)
{
	struct store *store = session->store;
	struct message outcome = {"", INK_ORANGE};
	struct parse_error error;

	if (store_make_home(store, &store->error)) {
		if (!config_remember(&session->settings, changed, &error))
			MESSAGE(outcome, INK_ORANGE, "Changed only for now: %s", error.cause);
		return outcome;
	}
	if (store->role == ROLE_GUEST)
		MESSAGE(outcome, INK_CYAN, "You are a guest: settings last for this visit only");
	else
		MESSAGE(outcome, INK_ORANGE, "Changed only for now: %s",
		        labels_cause(&store->error).text);
	store->error.text[0] = '\0';
	return outcome;
}

struct message session_change_settings(struct session *session, const struct settings *changed)
{
	const struct message outcome = write_settings(session, changed);

	if (changed->autofire != session->settings.autofire)
		session->controls.autofire = changed->autofire;
	session->settings = *changed;
	return outcome;
}

void session_switch_watchers(struct session *session)
{
	struct settings changed = session->settings;

	changed.watchers = !changed.watchers;
	session_change_settings(session, &changed);
}

void session_start_picture(const struct session *session, struct picture *picture,
                           struct viewpoint from)
{
	const struct coach_keys keys = labels_coach_keys(&session->settings.bindings);

	picture_start(picture, from, &keys, session->settings.reduced_motion);
}

void session_update_picture(const struct session *session, struct picture *picture)
{
	picture->calm = session->settings.reduced_motion;
	picture->coach.keys = labels_coach_keys(&session->settings.bindings);
}

void session_take_bell(struct session *session, struct picture *picture, bool flying)
{
	session->bell |= picture->coach.ring && flying && session->settings.bell;
	picture->coach.ring = false;
}

static void withdraw_notice(struct session *session)
{
	session->notice.text[0] = '\0';
	session->notice_shown = false;
}

bool session_take_error(struct session *session)
{
	struct score_entry *entry = &session->entry;
	struct error *error = &session->store->error;

	/* What stood in the way of an entry that has since been made is no longer news. */
	if (entry->state == ENTRY_ENTERED && entry->error.text[0]) {
		if (strcmp(session->notice.text, entry->error.text) == 0)
			withdraw_notice(session);
		entry->error.text[0] = '\0';
	}
	if (!error->text[0])
		return false;
	session->notice = *error;
	session->notice_of_score = false;
	session->notice_shown = true;
	error->text[0] = '\0';
	return true;
}

void session_close_entry(struct session *session)
{
	struct score_entry *entry = &session->entry;

	if (!score_entry_close(entry))
		session->notice_of_score = session_take_error(session);
	else if (session->notice_of_score)
		withdraw_notice(session);
	if (entry->state != ENTRY_NONE && entry->result.table == TABLE_DAILY)
		rank_text_line(session->result, sizeof session->result, entry);
}

void session_stop(struct session *session)
{
	remote_leave(&session->remote, REMOTE_DROPPED);
	session_take_error(session);
	session_close_entry(session);
	if (session->entry_unseen && session->entry.state == ENTRY_ENTERED && !session->result[0])
		rank_text_line(session->result, sizeof session->result, &session->entry);
	session_take_error(session);
	solo_stop(&session->solo);
}
