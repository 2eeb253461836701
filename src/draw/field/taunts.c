#include "draw/field/taunts.h"

#include "base/text.h"
#include "draw/field/shrike_forms.h"
#include "draw/field/shrike_sprite.h"

enum {
	SHOWING_TIME = SECONDS(2),
	QUIET_TIME = SECONDS(9), /* after one, unless the next cannot wait */
	CHOICES = 3,
};

enum occasion {
	OCCASION_ENTRANCE,
	OCCASION_CHALLENGE,
	OCCASION_ARMOURED,
	OCCASION_LAST_FORM,
	OCCASION_WOUNDED,
	OCCASION_TRIUMPH,
	/* Those from here on can wait. */
	OCCASION_LOCK,
	OCCASION_MEAL,
	OCCASION_ROBBED,
	OCCASION_BALKED,
	OCCASION_NONE
};

static const char *const lines[OCCASION_NONE][CHOICES] = {
	[OCCASION_ENTRANCE] = {"I have counted them too", "Who left these out?",
                               "Gather them for me"},
	[OCCASION_CHALLENGE] = {"No morsels today. You.", "I have a thorn with your name on",
                                "So you are the thief"},
	[OCCASION_ARMOURED] = {"Do try your little gun", "So you are the thief",
                               "I have dressed for you"},
	[OCCASION_LAST_FORM] = {"I wear the ones you left", "Do you know these faces?",
                                "You made me. Look"},
	[OCCASION_WOUNDED] = {"That was my good wing", "Enough play", "Now I am awake"},
	[OCCASION_TRIUMPH] = {"All shell, no meat", "Send the next one", "You were saying?"},
	[OCCASION_LOCK] = {"All on one string. How kind", "Go on. Take one more", "Heavy, is it?"},
	[OCCASION_MEAL] = {"One less to carry", "It called for you", "Still warm"},
	[OCCASION_ROBBED] = {"I was EATING that", "Keep it. For now", "I know its smell"},
	[OCCASION_BALKED] = {"You cannot stay at home", "I can wait",
                             "Next time, the whole string"},
};

static enum occasion occasion_of(const struct event *event, const struct viewpoint *from)
{
	switch (event->kind) {
	case EVENT_SHRIKE_CAME:
		if (from->scene->wave.fight.armour > 0)
			return from->scene->wave.fight.boss == BOSS_WIDOW ? OCCASION_LAST_FORM
			                                                  : OCCASION_ARMOURED;
		return from->scene->wave.kind == WAVE_FIGHT ? OCCASION_CHALLENGE
		                                            : OCCASION_ENTRANCE;
	case EVENT_SHRIKE_RAGED:
		return OCCASION_WOUNDED;
	case EVENT_DESTROYED:
		return event->player == from->number && from->player->lost_to == UNIT_SHRIKE
		               ? OCCASION_TRIUMPH
		               : OCCASION_NONE;
	case EVENT_EATEN:
		return OCCASION_MEAL;
	case EVENT_FREED:
		return OCCASION_ROBBED;
	case EVENT_SHRIKE_BALKED:
		return OCCASION_BALKED;
	default:
		return OCCASION_NONE;
	}
}

static void speak(struct taunts *taunts, const struct viewpoint *from, enum occasion occasion)
{
	if (occasion == OCCASION_NONE ||
	    (occasion >= OCCASION_LOCK &&
	     (taunts->quiet > 0 || scene_count_in_view(from, UNIT_SHRIKE) == 0)))
		return;
	taunts->said = lines[occasion][rng_between(&taunts->rng, 0, CHOICES - 1)];
	taunts->showing = SHOWING_TIME;
	taunts->quiet = QUIET_TIME;
}

void taunts_tick(struct taunts *taunts, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;

	count_down(&taunts->showing);
	count_down(&taunts->quiet);
	for (int32_t i = 0; i < events->count; i++)
		speak(taunts, from, occasion_of(&events->list[i], from));
	if (from->player->chain_hunted && !taunts->chain_was_hunted)
		speak(taunts, from, OCCASION_LOCK);
	taunts->chain_was_hunted = from->player->chain_hunted;
}

void taunts_draw(const struct taunts *taunts, const struct view *view, struct rect avoid)
{
	const struct scene_unit *shrike =
		taunts->showing > 0 ? scene_nearest(&view->from, UNIT_SHRIKE) : NULL;
	char text[64];

	if (!shrike || view->detail != DETAIL_FULL)
		return;
	const struct point at = view_locate(view, shrike->body.position);
	const int clearance = shrike_sprite_clearance(view, shrike);
	if (!view_shows(view, at) || !view_sees(view, shrike->body.position))
		return;
	text_format(text, sizeof text, "\"%s\"", taunts->said);
	/* Above it, or else below; with room for neither, it holds its tongue. */
	for (int side = -1; side <= 1; side += 2) {
		const struct point place = {at.x, at.y + side * clearance};

		if (view_has_room(view, place, text, avoid)) {
			view_label(view, place, text, shrike_form_of(view->from.scene, shrike).ink);
			return;
		}
	}
}
