/* Chooses what the line under the field says. Each helper is given an empty message, and returns
 * whether it had anything to put there. */
#include "draw/glyphs.h"
#include "draw/hud/coach.h"
#include "draw/hud/hud.h"
#include "draw/text/build.h"
#include "draw/text/pilots.h"

enum {
	ALARMING_FRENZY = 50, /* percent */
	RAIDER_LESSON_RANGE = ROWS(16),
	CALLS_TAUGHT_FOR = SECONDS(60), /* of flight */
	IDEA_TAUGHT_FOR = SECONDS(120),
	LAST_MOMENTS = SECONDS(15),
	CHAIN_OF_NOTE = 3, /* links */
};

static bool alarm_for(const struct coach *coach, const struct viewpoint *from,
                      struct message *message)
{
	const struct scene_unit *shrike = scene_nearest(from, UNIT_SHRIKE);
	const bool hint = coach->keys.astern.text[0] && !coach->has_turned_gun &&
	                  from->scene->mode != MODE_DEMO;

	if (!shrike || !hud_has_drifters(&from->scene->wave))
		return false;
	if (from->player->ship_hunted)
		MESSAGE(*message, INK_MAGENTA_PLATE, " The shrike hunts you: get home! ");
	else if (shrike->state == STATE_HOLDING &&
	         (!scene_in_arena(from->scene) || scene_in_view(from, shrike->body.position)))
		MESSAGE(*message, INK_MAGENTA_PLATE, "%s",
		        scene_in_view(from, shrike->body.position)
		                ? " It has one! Shoot, and it will let go "
		                : " The shrike has seized a drifter ");
	else if (from->player->chain_hunted && from->scene->wave.kind != WAVE_FIGHT &&
	         (shrike->frenzy >= ALARMING_FRENZY || coach->news_left == 0))
		MESSAGE(*message, INK_MAGENTA, "It has locked on to your chain! ");
	if (message->text[0] && hint && from->player->chain_hunted)
		text_append(message->text, sizeof message->text, "%s: gun astern ",
		            coach->keys.astern.text);
	return message->text[0];
}

static void advise_on_armour(const struct viewpoint *from, struct message *message)
{
	const int32_t armour = from->scene->wave.fight.armour;
	const int32_t chain = from->player->chain;
	const int32_t plates = scene_plates_struck(chain);

	if (chain == 0)
		MESSAGE(*message, INK_CYAN, "Bank a chain: 3 links break 9 plates");
	else if (plates < armour)
		MESSAGE(*message, INK_CYAN, "This chain breaks %d of %d plates", plates, armour);
	else
		MESSAGE(*message, INK_GOLD, "This chain will crack it: get home!");
}

static void advise_on_fight(const struct coach *coach, const struct viewpoint *from,
                            struct message *message)
{
	/* The second is for a voyage, where the gun is slow astern. */
	static const char *const advice[TACTIC_COUNT][2] = {
		[TACTIC_LUNGES] = {"Leave its line; shoot as it rests",
	                           "Keep away; brake and shoot"},
		[TACTIC_RINGS] = {"Slip between the thorns"},
		[TACTIC_CHASE] = {"Run, and shoot astern", "Dodge, then brake and shoot"},
		[TACTIC_BROOD] = {"Kill the chicks, then the shrike"},
		[TACTIC_SPIRAL] = {"Keep moving round it"},
		[TACTIC_FLURRY] = {"Dodge three lunges, then shoot"},
		[TACTIC_FANS] = {"Get round the side of the thorns"},
	};
	const struct scene_fight *fight = &from->scene->wave.fight;
	const bool braking = build_in_voyage(from->scene) && advice[fight->tactic][1];

	if (fight->armour > 0) {
		advise_on_armour(from, message);
		return;
	}
	if (!from->player->ship_hunted &&
	    !(scene_in_arena(from->scene) && from->scene->wave.hunt == HUNT_SHIPS))
		return;
	MESSAGE(*message, INK_MAGENTA, "%d/%d: %s", fight->phase, fight->phases,
	        advice[fight->tactic][braking]);
	if (braking && coach->keys.brake.text[0])
		text_append(message->text, sizeof message->text, " (%s)", coach->keys.brake.text);
}

/* Alone, the first wave has a lesson of its own. */
static bool basics_for(const struct coach *coach, const struct viewpoint *from,
                       struct message *message)
{
	if (!coach->teaching)
		return false;

	const bool threatened =
		scene_near(from, scene_nearest(from, UNIT_RAIDER), RAIDER_LESSON_RANGE);
	if (!coach->has_steered)
		MESSAGE(*message, INK_BOLD, "Tap %s, %s, %s or %s to fly", coach->keys.up.text,
		        coach->keys.down.text, coach->keys.left.text, coach->keys.right.text);
	else if (!coach->has_fired && from->scene->rules != RULES_WARM_UP &&
	         (threatened || from->player->rescued > 0))
		MESSAGE(*message, INK_BOLD, "Press %s to shoot the raiders -w-",
		        coach->keys.fire.text);
	else if (from->player->rescued == 0 && from->player->chain == 0)
		MESSAGE(*message, INK_BOLD, "Fly into a drifter (o) to tow it");
	else if (from->player->rescued == 0)
		MESSAGE(*message, INK_BOLD, "Now tow it HOME to bank it");
	return message->text[0];
}

static void introduce(const struct coach *coach, struct message *message)
{
	const struct words name = words_shout(unit_kind_name((int32_t)coach->introducing));

	*message = (struct message){.ink = INK_BOLD};
	words_add(message->text, sizeof message->text, name.text);
	words_add(message->text, sizeof message->text, ": ");
	words_add(message->text, sizeof message->text, glyphs_unit(coach->introducing)->about);
}

static struct pilot_label name_of(const struct viewpoint *from, int32_t player)
{
	return pilots_name(from->scene, player, PILOTS_WIDEST_NAME);
}

static void pod_hint(const struct coach *coach, const struct viewpoint *from,
                     const struct scene_unit *pod, struct message *message)
{
	const int air = words_seconds(from->player->pilot.air);
	const char *help = coach->keys.calls[CALL_HELP].text;

	if (coach->watching) {
		MESSAGE(*message, INK_ORANGE, "%s is in a pod, with air for %ds",
		        name_of(from, from->number).text, air);
	} else if (pod->state == STATE_SEIZED) {
		MESSAGE(*message, INK_MAGENTA_PLATE,
		        " The shrike has you! Only a friend's shots can help ");
	} else if (pod->owner != NOBODY) {
		MESSAGE(*message, INK_GREEN, "%s is towing you home. Air: %ds",
		        name_of(from, pod->owner).text, air);
	} else {
		MESSAGE(*message, INK_ORANGE, "In a pod, with air for %ds. Steer toward a friend",
		        air);
		if (*help)
			text_append(message->text, sizeof message->text, "; %s calls for help",
			            help);
	}
}

/* For one who is down, away or yet to start, and so has no use for alarms. */
static bool grounded_hint(const struct coach *coach, const struct viewpoint *from,
                          struct message *message)
{
	const struct scene_pilot *pilot = &from->player->pilot;
	const struct scene_unit *pod = pilots_pod(from->scene, from->number);
	const struct pilot_label who =
		coach->watching ? name_of(from, from->number) : (struct pilot_label){"You"};
	const int wait = words_seconds(pilot->back_in);

	if (pilot->seat == SEAT_EMPTY)
		return false;
	if (pod)
		pod_hint(coach, from, pod, message);
	else if (from->ship->state == STATE_WRECKED && from->scene->rules == RULES_CREW && wait > 0)
		MESSAGE(*message, INK_ORANGE, "%s will fly again in %ds, if the crew holds out",
		        who.text, wait);
	else if (from->ship->state == STATE_WRECKED && coach->news_left > 0)
		*message = coach->news;
	else if (pilot->seat == SEAT_AWAY && from->scene->rules != RULES_WARM_UP)
		MESSAGE(*message, INK_GREY, "%s %s away: the autopilot flies, and earns nothing",
		        who.text, coach->watching ? "is" : "are");
	else if (from->scene->round.starts_in > 0)
		MESSAGE(*message, INK_BOLD,
		        "Tow drifters (o) HOME, and rob your rivals. Most points wins");
	return message->text[0];
}

/* Another pilot in sight who tows a chain worth a thought, or NOBODY. */
static int32_t tower_in_view(const struct viewpoint *from)
{
	for (int32_t player = 1; player <= from->scene->player_count; player++) {
		const struct viewpoint other = scene_viewpoint(from->scene, player);

		if (player != from->number && other.player->chain >= CHAIN_OF_NOTE &&
		    !other.player->pilot.mending && scene_in_view(from, other.ship->body.position))
			return player;
	}
	return NOBODY;
}

/* The mode's one idea, when there is a chance to use it. */
static bool room_lesson(const struct coach *coach, const struct viewpoint *from,
                        struct message *message)
{
	const int32_t tower = coach->has_met_others || coach->flown > IDEA_TAUGHT_FOR
	                              ? NOBODY
	                              : tower_in_view(from);

	if (tower == NOBODY || from->scene->rules == RULES_WARM_UP)
		return false;
	if (from->scene->rules == RULES_RIVALS)
		MESSAGE(*message, INK_BOLD,
		        "Fly through %s's chain %d-%d-%d to cut it, and take the links",
		        name_of(from, tower).text, tower, tower, tower);
	else if (from->player->chain > 0)
		MESSAGE(*message, INK_BOLD,
		        "Brake beside %s to join your chains: long ones pay far more",
		        name_of(from, tower).text);
	else
		MESSAGE(*message, INK_BOLD, "Shoot what threatens %s's chain, and share in its pay",
		        name_of(from, tower).text);
	return true;
}

static bool remind_of_pods(const struct viewpoint *from, struct message *message)
{
	for (int32_t player = 1; player <= from->scene->player_count; player++) {
		const struct scene_unit *pod = pilots_pod(from->scene, player);
		const int air = words_seconds(from->scene->players[player - 1].pilot.air);

		if (pod && pod->owner == from->number)
			MESSAGE(*message, INK_ORANGE, "Tow %s HOME: air for %ds",
			        name_of(from, player).text, air);
		else if (pod && pod->owner == NOBODY && !message->text[0])
			MESSAGE(*message, INK_ORANGE, "Fly over %s's pod {%d}, and tow it home",
			        name_of(from, player).text, player);
	}
	return message->text[0];
}

/* What is worth saying while there is no news. */
static bool room_reminder(const struct coach *coach, const struct viewpoint *from,
                          struct message *message)
{
	const struct scene *scene = from->scene;
	const int left = words_seconds(scene->round.ticks_left);

	if (coach->watching || remind_of_pods(from, message))
		return message->text[0];
	if (scene->rules == RULES_CREW && left > 0)
		MESSAGE(*message, INK_ORANGE, "Hold out for %ds, and the whole crew flies again",
		        left);
	else if (from->player->pilot.loitering)
		MESSAGE(*message, INK_ORANGE, "Disarmed for loitering: fly away from the beacon");
	else if (left > 0 && scene->round.ticks_left <= LAST_MOMENTS && from->player->chain > 0)
		MESSAGE(*message, INK_GOLD, "%ds left: only what is home counts", left);
	else if (from->player->chain > 0 && from->player->next_link_worth == 0)
		MESSAGE(*message, INK_GOLD, "Your chain is full: take it home");
	return message->text[0];
}

static void teach_calls(const struct coach *coach, struct message *message)
{
	message->ink = INK_GREY;
	for (enum call call = CALL_HELP; call < CALL_COUNT && coach->flown < CALLS_TAUGHT_FOR;
	     call++)
		if (coach->keys.calls[call].text[0])
			text_append(message->text, sizeof message->text, "%s%s \"%s\"",
			            message->text[0] ? "  " : "Calls: ",
			            coach->keys.calls[call].text, words_call(call));
}

static struct message message_in_room(const struct coach *coach, const struct viewpoint *from)
{
	const struct scene_wave *wave = &from->scene->wave;
	const bool fresh = coach->news_left > COACH_NEWS_TIME / 2;
	struct message message = {"", INK_PLAIN};

	if (wave->phase == PHASE_OVER)
		return message;
	if (fresh && (coach->news_weight == WEIGHT_URGENT || wave->phase == PHASE_TALLY))
		return coach->news;
	if (wave->phase == PHASE_TALLY || grounded_hint(coach, from, &message) ||
	    (!coach->watching && alarm_for(coach, from, &message)))
		return message;
	if (coach->news_left > COACH_NEWS_TIME / 3 && coach->news_weight > WEIGHT_GOSSIP)
		return coach->news;
	if ((coach->has_steered && (room_reminder(coach, from, &message) ||
	                            (coach->teaching && room_lesson(coach, from, &message)))) ||
	    basics_for(coach, from, &message))
		return message;
	if (coach->news_left > 0)
		message = coach->news;
	else if (wave->kind == WAVE_FIGHT)
		advise_on_fight(coach, from, &message);
	else if (coach->introduction_left > 0)
		introduce(coach, &message);
	else if (wave->adrift == 0 && from->player->chain > 0 && from->scene->rules == RULES_CREW)
		MESSAGE(message, INK_CYAN, "No drifters left: head for HOME");
	else if (coach->teaching)
		teach_calls(coach, &message);
	return message;
}

static void name_the_undecided(const struct viewpoint *from, struct message *message)
{
	const struct pilot_list seated = pilots_seated(from->scene);
	int others = -1;

	for (int i = 0; i < seated.count; i++)
		if (!from->scene->players[seated.list[i] - 1].decided && ++others == 0)
			MESSAGE(*message, INK_GREY, "Waiting for %s",
			        name_of(from, seated.list[i]).text);
	if (others > 0)
		text_append(message->text, sizeof message->text, " and %d more", others);
}

static struct message message_in_choice(const struct coach *coach, const struct viewpoint *from)
{
	const bool vote = scene_in_arena(from->scene) && from->scene->wave.phase != PHASE_CARDS;
	struct message message = {"", INK_PLAIN};

	if (coach_has_pupil(coach, from) && !from->player->decided)
		MESSAGE(message, INK_BOLD, "Steer to choose; %s %s", coach->keys.confirm.text,
		        vote ? "votes" : "takes it");
	else if (scene_in_arena(from->scene))
		name_the_undecided(from, &message);
	return message;
}

struct message hints_message(const struct coach *coach, const struct viewpoint *from)
{
	struct message message = {"", INK_PLAIN};

	if (scene_options(from->scene->wave.phase) > 0)
		return message_in_choice(coach, from);
	if (scene_in_arena(from->scene))
		return message_in_room(coach, from);
	/* A loss is told even over an alarm. */
	if (coach->news.ink == INK_ORANGE && coach->news_left > COACH_NEWS_TIME * 2 / 3)
		return coach->news;
	if (from->scene->wave.phase != PHASE_FLYING || alarm_for(coach, from, &message))
		return message;
	/* Each is said only once, so neither may bury the other for long. */
	if (coach->news_left >
	    (coach->introduction_left > 0 ? COACH_NEWS_TIME * 2 / 3 : COACH_NEWS_TIME / 3))
		return coach->news;
	if (coach->introduction_left > 0 && from->scene->wave.kind != WAVE_FIGHT)
		introduce(coach, &message);
	else if (coach->news_left > 0)
		message = coach->news;
	else if (from->scene->wave.kind == WAVE_FIGHT)
		advise_on_fight(coach, from, &message);
	else if (from->scene->wave.adrift == 0)
		MESSAGE(message, INK_CYAN, "No drifters left: head for HOME");
	return message;
}
