#include "draw/hud/coach.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/text/build.h"
#include "draw/text/words.h"

enum {
	INTRODUCTION_TIME = SECONDS(4),
	PRAISE_TIME = MILLISECONDS(1500),
	LIT_TIME = MILLISECONDS(600),
	/* Sure to be on the smallest screen. */
	MEETING_ACROSS = ROWS(14),
	MEETING_DOWN = ROWS(8),
};

void coach_start(struct coach *coach, const struct coach_keys *keys, bool teaching)
{
	*coach = (struct coach){.keys = *keys, .teaching = teaching};
}

void coach_start_watching(struct coach *coach)
{
	*coach = (struct coach){.watching = true};
	for (int kind = 0; kind < UNIT_KIND_COUNT; kind++)
		coach->met[kind] = true;
}

void coach_tell(struct coach *coach, const char *text, enum ink ink)
{
	MESSAGE(coach->news, ink, "%s", text);
	coach->news_left = COACH_NEWS_TIME;
	coach->news_weight = WEIGHT_NEWS;
}

static void report(struct coach *coach, const struct viewpoint *from, const struct event *event)
{
	struct message news = {"", INK_PLAIN};

	switch (event->kind) {
	case EVENT_BANKED:
		/* In a fight, the strike is the news. */
		if (from->scene->wave.kind == WAVE_FIGHT)
			break;
		if (event->value > 1)
			MESSAGE(news, INK_CYAN, "A chain of %d is home: %s points", event->value,
			        words_number(event->points).text);
		else
			MESSAGE(news, INK_CYAN, "Home. A longer chain pays much more");
		break;
	case EVENT_CHAIN_CUT:
		MESSAGE(news, INK_ORANGE, "Your chain is broken: %d lost from it", event->value);
		break;
	case EVENT_SEIZED:
		if (event->value == UNIT_THIEF)
			MESSAGE(news, INK_ORANGE, "A thief has your last link: shoot it");
		break;
	case EVENT_FREED:
		MESSAGE(news, INK_GREEN, "It has let go. Fetch the drifter");
		break;
	case EVENT_EATEN:
		MESSAGE(news, INK_MAGENTA, "The shrike has eaten a drifter, and grows");
		break;
	case EVENT_AMMO:
		MESSAGE(news, INK_GOLD, "%s", words_shout(shot_kind_name(event->value)).text);
		if (coach->keys.special.text[0])
			text_append(news.text, sizeof news.text, " (press %s)",
			            coach->keys.special.text);
		text_append(news.text, sizeof news.text, ": %s",
		            glyphs_shot((enum shot_kind)event->value)->about);
		break;
	case EVENT_SHIELD_GAINED:
		MESSAGE(news, INK_GOLD, "The shield %s", glyphs_unit(UNIT_SHIELD)->about);
		break;
	case EVENT_THROWN:
		MESSAGE(news, INK_MAGENTA, "Thrown clear. Only its lunge kills");
		break;
	case EVENT_LEARNT:
		coach->praise_left = PRAISE_TIME;
		if (from->scene->wave.lesson == LESSON_NONE)
			MESSAGE(news, INK_GREEN, "Good! Now beat the shrike to the rest");
		break;
	case EVENT_STRUCK:
		MESSAGE(news, INK_CYAN, "The beacon strikes: %d %s off", event->value,
		        event->value == 1 ? "plate" : "plates");
		break;
	case EVENT_CRACKED:
		MESSAGE(news, INK_GOLD, "Cracked! Keep away, brake and shoot");
		break;
	case EVENT_SHRIKE_RAGED:
		if (build_in_voyage(from->scene))
			MESSAGE(news, INK_MAGENTA, "New armour: bank another chain");
		break;
	case EVENT_PICKED:
		coach->lit[build_upgrade_of(event)] = COACH_NEWS_TIME;
		MESSAGE(news, build_plate(build_upgrade_of(event)), " %s fitted ",
		        words_shout(upgrade_card(build_upgrade_of(event))->name).text);
		break;
	case EVENT_UPGRADE_ACTED:
		coach->lit[build_upgrade_of(event)] = LIT_TIME;
		break;
	case EVENT_EXTRA_SHIP:
		MESSAGE(news, INK_GOLD, "EXTRA SHIP");
		break;
	case EVENT_DESTROYED:
		if (event->value == UNIT_SHRIKE)
			MESSAGE(news, INK_GOLD, "%s",
			        build_shrike_moults(from->scene)
			                ? "The shrike sheds its skin, and flees"
			                : "You have killed the shrike!");
		if (event->value == UNIT_SHIP)
			MESSAGE(news, INK_ORANGE, "Ship lost to %s",
			        words_foe(from->player->lost_to).text);
		coach->ring |= event->value == UNIT_SHIP;
		break;
	default:
		break;
	}
	if (news.text[0])
		coach_tell(coach, news.text, news.ink);
}

static bool is_a_meeting(const struct event *event, int32_t player)
{
	if (event->kind == EVENT_ASSIST)
		return event->player == player;
	return (event->kind == EVENT_ROBBED || event->kind == EVENT_HANDED) &&
	       event->value == player;
}

/* Eight ships make more news than can be read, so each piece is given its time. */
static void report_in_room(struct coach *coach, const struct viewpoint *from,
                           const struct event *event)
{
	struct news news;

	coach->has_met_others |= is_a_meeting(event, from->number);
	coach->ring |= event->kind == EVENT_DESTROYED && event->player == from->number;
	if (event->kind == EVENT_WAVE_STARTED)
		coach->news_left = 0;
	if (!room_news_report(from, coach->watching, event, &news)) {
		report(coach, from, event);
		return;
	}

	const bool unread = coach->news_left > COACH_NEWS_TIME / 3;
	if (!news.message.text[0] ||
	    (unread && (news.weight < coach->news_weight || news.weight == WEIGHT_GOSSIP)))
		return;
	coach_tell(coach, news.message.text, news.message.ink);
	coach->news_weight = news.weight;
}

static void meet_newcomers(struct coach *coach, const struct viewpoint *from)
{
	for (int32_t i = 0; i < from->scene->unit_count && coach->introduction_left == 0; i++) {
		const struct scene_unit *unit = &from->scene->units[i];

		if (!unit->hostile || coach->met[unit->kind] || glyphs_unit(unit->kind)->minor ||
		    unit->state == STATE_FADING || unit->state == STATE_ENTERING ||
		    (unit->kind == UNIT_SHRIKE && from->scene->wave.kind == WAVE_FIGHT))
			continue;
		const struct vec offset =
			vec_offset(from->ship->body.position, unit->body.position);
		if (int_abs(offset.x) < MEETING_ACROSS && int_abs(offset.y) < MEETING_DOWN &&
		    (from->scene->voyage.sight == 0 ||
		     scene_near(from, unit, from->scene->voyage.sight))) {
			coach->met[unit->kind] = true;
			coach->introducing = unit->kind;
			coach->introduction_left = INTRODUCTION_TIME;
		}
	}
}

/* What no event tells of. */
static void notice_changes(struct coach *coach, const struct viewpoint *from)
{
	const struct scene *scene = from->scene;
	const bool earned = coach->cards_earned == 0 && scene->voyage.cards_earned > 0 &&
	                    scene_has_event(scene, EVENT_BANKED);

	if (earned && scene->wave.kind != WAVE_FIGHT)
		coach_tell(coach, "Gauge full: an upgrade after this wave", INK_GOLD);
	if (from->player->astern && !coach->was_astern && coach_has_pupil(coach, from))
		coach_tell(coach, "Astern, the gun fires half as fast", INK_GREY);
	coach->cards_earned = scene->voyage.cards_earned;
	coach->was_astern = from->player->astern;
}

void coach_tick(struct coach *coach, const struct viewpoint *from, const struct command *command)
{
	const struct events *events = &from->scene->events;

	count_down(&coach->news_left);
	count_down(&coach->introduction_left);
	count_down(&coach->praise_left);
	for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
		count_down(&coach->lit[upgrade]);
	coach->has_steered |= command->steer != DIRECTION_NONE;
	coach->has_fired |= command->fire;
	coach->has_turned_gun |= command->turn_gun;
	coach->ring |= from->player->chain_hunted && !coach->chain_was_hunted;
	coach->chain_was_hunted = from->player->chain_hunted;
	count_up(&coach->flown, coach->has_steered);
	for (int32_t i = 0; i < events->count; i++)
		if (scene_in_arena(from->scene))
			report_in_room(coach, from, &events->list[i]);
		else if (events->list[i].player == NOBODY || events->list[i].player == from->number)
			report(coach, from, &events->list[i]);
	notice_changes(coach, from);
	meet_newcomers(coach, from);
}

void coach_draw(const struct coach *coach, const struct view *view, struct rect avoid)
{
	const struct scene_unit *unit = coach->introduction_left > 0
	                                        ? scene_nearest(&view->from, coach->introducing)
	                                        : NULL;

	if (!unit || unit->kind == UNIT_SHRIKE || view->detail == DETAIL_BARE ||
	    !view_sees(view, unit->body.position))
		return;
	const struct point at = view_locate(view, unit->body.position);
	const struct words name = words_shout(unit_kind_name((int32_t)unit->kind));
	const int clearance = 1 + unit->body.radius / CELL_HEIGHT;

	for (int side = -1; side <= 1 && view_shows(view, at); side += 2) {
		const struct point beside = {at.x, at.y + side * clearance};

		if (view_has_room(view, beside, name.text, avoid)) {
			view_label(view, beside, name.text, INK_ORANGE);
			return;
		}
	}
}
