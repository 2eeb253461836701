#include "draw/hud/room_hints.h"

#include "draw/text/pilots.h"

enum {
	CALLS_TAUGHT_FOR = SECONDS(60), /* of flight */
	IDEA_TAUGHT_FOR = SECONDS(120),
	LAST_MOMENTS = SECONDS(15),
	CHAIN_OF_NOTE = 3, /* links */
};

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
		MESSAGE(*message, INK_ALARM,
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

bool room_hints_grounded(const struct coach *coach, const struct viewpoint *from,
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
	else if (pilot->seat == SEAT_AWAY)
		MESSAGE(*message, INK_GREY, "%s %s away: the autopilot flies, and earns nothing",
		        who.text, coach->watching ? "is" : "are");
	else if (from->scene->round.starts_in > 0)
		MESSAGE(*message, INK_BOLD,
		        "Tow drifters (o) home to H, and rob your rivals. Most points wins");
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

bool room_hints_lesson(const struct coach *coach, const struct viewpoint *from,
                       struct message *message)
{
	const int32_t tower = coach->has_met_others || coach->flown > IDEA_TAUGHT_FOR
	                              ? NOBODY
	                              : tower_in_view(from);

	if (tower == NOBODY)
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
			MESSAGE(*message, INK_ORANGE, "Tow %s to the beacon H: air for %ds",
			        name_of(from, player).text, air);
		else if (pod && pod->owner == NOBODY && !message->text[0])
			MESSAGE(*message, INK_ORANGE, "Fly over %s's pod {%d}, and tow it home",
			        name_of(from, player).text, player);
	}
	return message->text[0];
}

bool room_hints_reminder(const struct coach *coach, const struct viewpoint *from,
                         struct message *message)
{
	const struct scene *scene = from->scene;
	const int left = words_seconds(scene->round.ticks_left);

	if (coach->watching || remind_of_pods(from, message))
		return message->text[0];
	if (scene->rules == RULES_CREW && left > 0)
		MESSAGE(*message, INK_RED, "Hold out for %ds, and the whole crew flies again",
		        left);
	else if (from->player->pilot.loitering)
		MESSAGE(*message, INK_ORANGE, "Disarmed for loitering: fly away from the beacon");
	else if (left > 0 && scene->round.ticks_left <= LAST_MOMENTS && from->player->chain > 0)
		MESSAGE(*message, INK_GOLD, "%ds left: only what is home counts", left);
	else if (from->player->chain > 0 && from->player->next_link_worth == 0)
		MESSAGE(*message, INK_GOLD, "Your chain is full: take it home");
	return message->text[0];
}

void room_hints_calls(const struct coach *coach, struct message *message)
{
	message->ink = INK_GREY;
	for (enum call call = CALL_HELP; call < CALL_COUNT && coach->flown < CALLS_TAUGHT_FOR;
	     call++)
		if (coach->keys.calls[call].text[0])
			text_append(message->text, sizeof message->text, "%s%s \"%s\"",
			            message->text[0] ? "  " : "Calls: ",
			            coach->keys.calls[call].text, words_call(call));
}
