#include "draw/coach.h"

#include "core/tuning.h"
#include "draw/glyphs.h"
#include "draw/words.h"

enum {
	NEWS_TIME = SECONDS(3),
	INTRODUCTION_TIME = SECONDS(4),
	/* Sure to be on the smallest screen. */
	MEETING_ACROSS = ROWS(14),
	MEETING_DOWN = ROWS(8),
	RAIDER_LESSON_RANGE = ROWS(16),
};

#define MESSAGE(message, colour, ...)                                                              \
	((message).ink = (colour), text_format((message).text, sizeof(message).text, __VA_ARGS__))

void coach_start(struct coach *coach, const struct bindings *bindings, bool teaching)
{
	*coach = (struct coach){.bindings = bindings, .teaching = teaching};
}

void coach_tell(struct coach *coach, const char *text, enum ink ink)
{
	MESSAGE(coach->news, ink, "%s", text);
	coach->news_left = NEWS_TIME;
}

static void report(struct coach *coach, const struct scene *scene, const struct event *event)
{
	struct message news = {"", INK_PLAIN};

	switch (event->kind) {
	case EVENT_BANKED:
		if (event->value > 1)
			MESSAGE(news, INK_CYAN, "A chain of %d is home: %s points", event->value,
			        words_number(POINTS_DRIFTER * event->value * (event->value + 1) / 2)
			                .text);
		else
			MESSAGE(news, INK_CYAN, "Home. A longer chain pays much more");
		break;
	case EVENT_EATEN:
		MESSAGE(news, INK_MAGENTA, "The shrike has eaten a drifter, and grows");
		break;
	case EVENT_SHRIKE_WOKE:
		MESSAGE(news, INK_MAGENTA, "The shrike is awake. It wants the >(o)<");
		break;
	case EVENT_AMMO:
		MESSAGE(news, INK_GOLD, "%s (press %s): %s",
		        words_shout(shot_kind_name(event->value)).text,
		        bindings_first(coach->bindings, ACTION_SPECIAL).text,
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
			MESSAGE(news, INK_RED, "Ship lost to a %s",
			        unit_kind_name((int32_t)scene->player.lost_to));
		coach->ring |= event->value == UNIT_SHIP;
		break;
	default:
		break;
	}
	if (news.text[0])
		coach_tell(coach, news.text, news.ink);
}

static void meet_newcomers(struct coach *coach, const struct scene *scene)
{
	for (int32_t i = 0; i < scene->unit_count && coach->introduction_left == 0; i++) {
		const struct scene_unit *unit = &scene->units[i];

		if (!unit->hostile || coach->met[unit->kind] || unit->kind == UNIT_WINGMAN ||
		    unit->kind == UNIT_SHARD || unit->state == STATE_FADING)
			continue;
		const struct vec offset =
			vec_offset(scene->ship.body.position, unit->body.position);
		if (int_abs(offset.x) < MEETING_ACROSS && int_abs(offset.y) < MEETING_DOWN) {
			coach->met[unit->kind] = true;
			coach->introducing = unit->kind;
			coach->introduction_left = INTRODUCTION_TIME;
		}
	}
}

void coach_tick(struct coach *coach, const struct scene *scene, const struct events *events,
                const struct command *command)
{
	count_down(&coach->news_left);
	count_down(&coach->introduction_left);
	coach->has_steered |= command->steer != DIRECTION_NONE;
	coach->has_fired |= command->fire;
	coach->ring |= scene->chain_targeted && !coach->chain_was_targeted;
	coach->chain_was_targeted = scene->chain_targeted;
	for (int32_t i = 0; i < events->count; i++)
		report(coach, scene, &events->list[i]);
	meet_newcomers(coach, scene);
}

static bool alarm_for(const struct scene *scene, struct message *message)
{
	const bool hunted = scene->wave.hunt_ticks > 0 && !scene->wave.caught &&
	                    scene_nearest(scene, UNIT_SHRIKE);

	if (hunted && scene->wave.fight)
		MESSAGE(*message, INK_ALARM, " The shrike hunts you: kill it! ");
	else if (hunted)
		MESSAGE(*message, INK_ALARM, " The shrike hunts you: get home! ");
	else if (scene->chain_targeted)
		MESSAGE(*message, INK_ALARM, " The shrike has locked on to your chain! ");
	return hunted || scene->chain_targeted;
}

static bool lesson_for(const struct coach *coach, const struct scene *scene,
                       struct message *message)
{
	const struct bindings *keys = coach->bindings;
	const struct scene_unit *raider = scene_nearest(scene, UNIT_RAIDER);
	const bool threatened = raider && vec_within(scene->ship.body.position,
	                                             raider->body.position, RAIDER_LESSON_RANGE);

	if (!coach->teaching || scene->wave.number > 1)
		return false;
	if (!coach->has_steered)
		MESSAGE(*message, INK_BOLD, "Tap %s, %s, %s or %s to fly",
		        bindings_first(keys, ACTION_UP).text,
		        bindings_first(keys, ACTION_DOWN).text,
		        bindings_first(keys, ACTION_LEFT).text,
		        bindings_first(keys, ACTION_RIGHT).text);
	else if (!coach->has_fired && (threatened || scene->player.rescued > 0))
		MESSAGE(*message, INK_BOLD, "Press %s to shoot the raiders -w-",
		        bindings_first(keys, ACTION_FIRE).text);
	else if (scene->player.rescued == 0 && scene->player.chain == 0)
		MESSAGE(*message, INK_BOLD, "Fly into a drifter (o) to tow it");
	else if (scene->player.rescued == 0)
		MESSAGE(*message, INK_BOLD, "Now tow it to the beacon H");
	return message->text[0];
}

struct message coach_message(const struct coach *coach, const struct scene *scene)
{
	struct message message = {"", INK_PLAIN};

	if (scene->wave.phase != PHASE_FLYING || alarm_for(scene, &message))
		return message;
	/* Each is said only once, so neither may bury the other for long. */
	if (coach->news_left > (coach->introduction_left > 0 ? NEWS_TIME * 2 / 3 : NEWS_TIME / 3))
		return coach->news;
	if (lesson_for(coach, scene, &message))
		return message;
	if (coach->introduction_left > 0)
		MESSAGE(message, glyphs_unit(coach->introducing)->ink, "%s: %s",
		        words_shout(unit_kind_name((int32_t)coach->introducing)).text,
		        glyphs_unit(coach->introducing)->about);
	else if (coach->news_left > 0)
		message = coach->news;
	else if (!scene_nearest(scene, UNIT_DRIFTER))
		MESSAGE(message, INK_CYAN, "No drifters left: head for the beacon H");
	return message;
}

void coach_draw(const struct coach *coach, const struct view *view, struct rect avoid)
{
	const struct scene_unit *unit = coach->introduction_left > 0
	                                        ? scene_nearest(view->scene, coach->introducing)
	                                        : NULL;

	if (!unit || view->detail == DETAIL_BARE)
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
