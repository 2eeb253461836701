#include "draw/hud/coach.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/hud/room_hints.h"
#include "draw/text/words.h"

enum {
	NEWS_TIME = SECONDS(3),
	INTRODUCTION_TIME = SECONDS(4),
	/* Sure to be on the smallest screen. */
	MEETING_ACROSS = ROWS(14),
	MEETING_DOWN = ROWS(8),
	ALARMING_FRENZY = 50, /* percent */
	RAIDER_LESSON_RANGE = ROWS(16),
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
	coach->news_left = NEWS_TIME;
	coach->news_weight = WEIGHT_NEWS;
}

static void report(struct coach *coach, const struct viewpoint *from, const struct event *event)
{
	struct message news = {"", INK_PLAIN};

	switch (event->kind) {
	case EVENT_BANKED:
		if (event->value > 1)
			MESSAGE(news, INK_CYAN, "A chain of %d is home: %s points", event->value,
			        words_number(event->points).text);
		else
			MESSAGE(news, INK_CYAN, "Home. A longer chain pays much more");
		break;
	case EVENT_CHAIN_CUT:
		MESSAGE(news, INK_RED, "Your chain is broken: %d lost from it", event->value);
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
	case EVENT_EXTRA_SHIP:
		MESSAGE(news, INK_GOLD, "EXTRA SHIP");
		break;
	case EVENT_DESTROYED:
		if (event->value == UNIT_SHRIKE)
			MESSAGE(news, INK_GOLD, "You have killed the shrike!");
		if (event->value == UNIT_SHIP)
			MESSAGE(news, INK_RED, "Ship lost to %s",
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

	const bool unread = coach->news_left > NEWS_TIME / 3;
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
		if (int_abs(offset.x) < MEETING_ACROSS && int_abs(offset.y) < MEETING_DOWN) {
			coach->met[unit->kind] = true;
			coach->introducing = unit->kind;
			coach->introduction_left = INTRODUCTION_TIME;
		}
	}
}

void coach_tick(struct coach *coach, const struct viewpoint *from, const struct command *command)
{
	const struct events *events = &from->scene->events;

	count_down(&coach->news_left);
	count_down(&coach->introduction_left);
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
	meet_newcomers(coach, from);
}

static bool alarm_for(const struct coach *coach, const struct viewpoint *from,
                      struct message *message)
{
	const struct scene_unit *shrike = scene_nearest(from, UNIT_SHRIKE);
	const bool hint = coach->keys.astern.text[0] && !coach->has_turned_gun &&
	                  from->scene->mode != MODE_DEMO;

	if (!shrike || from->scene->wave.drifters == 0)
		return false;
	if (from->player->ship_hunted)
		MESSAGE(*message, INK_ALARM, " The shrike hunts you: get home! ");
	else if (shrike->state == STATE_HOLDING &&
	         (!scene_in_arena(from->scene) || scene_in_view(from, shrike->body.position)))
		MESSAGE(*message, INK_ALARM, "%s",
		        scene_in_view(from, shrike->body.position)
		                ? " It has one! Shoot, and it will let go "
		                : " The shrike has seized a drifter ");
	else if (from->player->chain_hunted &&
	         (shrike->frenzy >= ALARMING_FRENZY || coach->news_left == 0))
		MESSAGE(*message, INK_ALARM, " The shrike has locked on to your chain! ");
	if (message->text[0] && hint && from->player->chain_hunted)
		text_append(message->text, sizeof message->text, "%s: gun astern ",
		            coach->keys.astern.text);
	return message->text[0];
}

static void advise_on_fight(const struct coach *coach, const struct viewpoint *from,
                            struct message *message)
{
	static const char *const advice[TACTIC_COUNT] = {
		[TACTIC_LUNGES] = "Leave its line; shoot as it rests",
		[TACTIC_RINGS] = "Slip between the thorns",
		[TACTIC_CHASE] = "Run, and shoot astern",
		[TACTIC_BROOD] = "Kill the chicks, then the shrike",
		[TACTIC_SPIRAL] = "Keep moving round it",
		[TACTIC_FLURRY] = "Dodge three lunges, then shoot",
		[TACTIC_FANS] = "Get round the side of the thorns",
	};
	const struct scene_fight *fight = &from->scene->wave.fight;

	if (!from->player->ship_hunted &&
	    !(scene_in_arena(from->scene) && from->scene->wave.hunt == HUNT_SHIPS))
		return;
	MESSAGE(*message, INK_MAGENTA, "%d/%d: %s", fight->phase, fight->phases,
	        advice[fight->tactic]);
	if (fight->tactic == TACTIC_CHASE && coach->keys.astern.text[0])
		text_append(message->text, sizeof message->text, " (%s)", coach->keys.astern.text);
}

static bool lesson_for(const struct coach *coach, const struct viewpoint *from,
                       struct message *message)
{
	if (!coach->teaching || (from->scene->wave.number > 1 && !scene_in_arena(from->scene)))
		return false;

	const bool threatened =
		scene_near(from, scene_nearest(from, UNIT_RAIDER), RAIDER_LESSON_RANGE);
	if (!coach->has_steered)
		MESSAGE(*message, INK_BOLD, "Tap %s, %s, %s or %s to fly", coach->keys.up.text,
		        coach->keys.down.text, coach->keys.left.text, coach->keys.right.text);
	else if (!coach->has_fired && (threatened || from->player->rescued > 0))
		MESSAGE(*message, INK_BOLD, "Press %s to shoot the raiders -w-",
		        coach->keys.fire.text);
	else if (from->player->rescued == 0 && from->player->chain == 0)
		MESSAGE(*message, INK_BOLD, "Fly into a drifter (o) to tow it");
	else if (from->player->rescued == 0)
		MESSAGE(*message, INK_BOLD, "Now tow it to the beacon H");
	return message->text[0];
}

static void introduce(const struct coach *coach, struct message *message)
{
	MESSAGE(*message, glyphs_unit(coach->introducing)->ink, "%s: %s",
	        words_shout(unit_kind_name((int32_t)coach->introducing)).text,
	        glyphs_unit(coach->introducing)->about);
}

static struct message message_in_room(const struct coach *coach, const struct viewpoint *from)
{
	const struct scene_wave *wave = &from->scene->wave;
	const bool fresh = coach->news_left > NEWS_TIME / 2;
	struct message message = {"", INK_PLAIN};

	if (wave->phase == PHASE_OVER)
		return message;
	if (fresh && (coach->news_weight == WEIGHT_URGENT || wave->phase == PHASE_TALLY))
		return coach->news;
	if (wave->phase == PHASE_TALLY || room_hints_grounded(coach, from, &message) ||
	    (!coach->watching && alarm_for(coach, from, &message)))
		return message;
	if (coach->news_left > NEWS_TIME / 3 && coach->news_weight > WEIGHT_GOSSIP)
		return coach->news;
	if ((coach->has_steered &&
	     (room_hints_reminder(coach, from, &message) ||
	      (coach->teaching && room_hints_lesson(coach, from, &message)))) ||
	    lesson_for(coach, from, &message))
		return message;
	if (coach->news_left > 0)
		message = coach->news;
	else if (wave->kind == WAVE_FIGHT)
		advise_on_fight(coach, from, &message);
	else if (coach->introduction_left > 0)
		introduce(coach, &message);
	else if (wave->adrift == 0 && from->player->chain > 0 && from->scene->rules == RULES_CREW)
		MESSAGE(message, INK_CYAN, "No drifters left: head for the beacon H");
	else if (coach->teaching)
		room_hints_calls(coach, &message);
	return message;
}

struct message coach_message(const struct coach *coach, const struct viewpoint *from)
{
	struct message message = {"", INK_PLAIN};

	if (scene_in_arena(from->scene))
		return message_in_room(coach, from);
	/* A loss is told even over an alarm. */
	if (coach->news.ink == INK_RED && coach->news_left > NEWS_TIME * 2 / 3)
		return coach->news;
	if (from->scene->wave.phase != PHASE_FLYING || alarm_for(coach, from, &message))
		return message;
	/* Each is said only once, so neither may bury the other for long. */
	if (coach->news_left > (coach->introduction_left > 0 ? NEWS_TIME * 2 / 3 : NEWS_TIME / 3))
		return coach->news;
	if (lesson_for(coach, from, &message))
		return message;
	if (coach->introduction_left > 0 && from->scene->wave.kind != WAVE_FIGHT)
		introduce(coach, &message);
	else if (coach->news_left > 0)
		message = coach->news;
	else if (from->scene->wave.kind == WAVE_FIGHT)
		advise_on_fight(coach, from, &message);
	else if (from->scene->wave.adrift == 0)
		MESSAGE(message, INK_CYAN, "No drifters left: head for the beacon H");
	return message;
}

void coach_draw(const struct coach *coach, const struct view *view, struct rect avoid)
{
	const struct scene_unit *unit = coach->introduction_left > 0
	                                        ? scene_nearest(&view->from, coach->introducing)
	                                        : NULL;

	if (!unit || unit->kind == UNIT_SHRIKE || view->detail == DETAIL_BARE)
		return;
	const struct point at = view_locate(view, unit->body.position);
	const struct words name = words_shout(unit_kind_name((int32_t)unit->kind));
	const int clearance = 1 + unit->body.radius / CELL_HEIGHT;

	for (int side = -1; side <= 1 && view_shows(view, at); side += 2) {
		const struct point beside = {at.x, at.y + side * clearance};

		if (view_has_room(view, beside, name.text, avoid)) {
			view_label(view, beside, name.text, glyphs_unit(unit->kind)->ink);
			return;
		}
	}
}
