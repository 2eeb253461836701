#include "draw/hud/room_news.h"

#include "draw/text/build.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"

enum {
	NOTABLE_CHAIN = 5 /* links, for another's bank to be news */
};

/* One of the two pilots in an event. */
struct party {
	bool followed;
	bool you;
	struct pilot_label subject, object, whose; /* "You", "you", "your" */
	const char *has, *is;
};

struct story {
	const struct viewpoint *from;
	const struct event *event;
	struct party player, other; /* the second is the event's "who", if it has one */
};

static struct party party_of(const struct viewpoint *from, bool watching, int32_t player)
{
	struct party party = {.followed = player == from->number, .has = "has", .is = "is"};

	if (party.followed && !watching)
		return (struct party){true, true, {"You"}, {"you"}, {"your"}, "have", "are"};
	if (player < 1 || player > from->scene->player_count)
		return party;
	party.subject = pilots_label(from->scene, player, PILOTS_WIDEST_NAME);
	party.object = party.subject;
	party.whose = pilots_name(from->scene, player, PILOTS_WIDEST_NAME);
	words_add(party.whose.text, sizeof party.whose.text, "'s");
	return party;
}

static bool has_event(const struct story *story, enum event_kind kind)
{
	const struct events *events = &story->from->scene->events;

	for (int32_t i = 0; i < events->count; i++)
		if (events->list[i].kind == kind && events->list[i].player == story->event->player)
			return true;
	return false;
}

static void tell_of_seats(const struct story *story, struct news *news)
{
	const struct scene *scene = story->from->scene;
	const int32_t player = story->event->player;

	news->weight = WEIGHT_GOSSIP;
	if (story->player.you)
		return;
	if (story->event->kind == EVENT_JOINED)
		MESSAGE(news->message, INK_CYAN, "%s has joined, in ship %d",
		        story->player.subject.text, player);
	/* The scene has their name no longer. */
	else if (scene->players[player - 1].pilot.seat == SEAT_EMPTY)
		MESSAGE(news->message, INK_GREY, "Ship %d has left", player);
}

static void tell_of_bank(const struct story *story, struct news *news)
{
	const struct event *event = story->event;
	const struct party *banker = &story->player;

	if (!banker->followed && event->value < NOTABLE_CHAIN)
		return;
	if (banker->you && event->value == 1)
		MESSAGE(news->message, INK_CYAN, "Home. A longer chain pays much more");
	else
		MESSAGE(news->message, INK_CYAN, "%s brought %d home: %s points",
		        banker->subject.text, event->value, words_number(event->points).text);
}

static void tell_of_wreck(const struct story *story, struct news *news)
{
	const struct scene *scene = story->from->scene;
	const enum unit_kind foe = scene->players[story->event->player - 1].lost_to;

	if (story->player.followed)
		news->weight = WEIGHT_URGENT;
	else if (scene->rules == RULES_CREW)
		news->weight = WEIGHT_NEWS;
	else if (!scene_in_view(story->from, story->event->position))
		return;
	MESSAGE(news->message, INK_ORANGE, "%s %s wrecked by %s", story->player.subject.text,
	        story->player.you ? "were" : "was", words_foe(foe).text);
	if (story->player.followed && scene->rules == RULES_RIVALS)
		text_append(news->message.text, sizeof news->message.text, ". Back in %ds",
		            words_seconds(story->from->player->pilot.back_in));
}

static void tell_of_theft(const struct story *story, struct news *news)
{
	const bool robbed = story->event->kind == EVENT_ROBBED;
	const enum ink ink = story->other.followed ? INK_GOLD : INK_GREY;

	if (story->player.followed || (robbed && story->other.followed))
		news->weight = WEIGHT_URGENT;
	if (!robbed && news->weight == WEIGHT_GOSSIP)
		return;
	MESSAGE(news->message, story->player.followed ? INK_ORANGE : ink,
	        robbed ? "%s cut %s chain%s" : "%s stunned %s%s", story->other.subject.text,
	        robbed ? story->player.whose.text : story->player.object.text,
	        news->weight == WEIGHT_GOSSIP ? "" : "!");
	if (robbed && (story->other.you || story->player.you))
		words_add(news->message.text, sizeof news->message.text,
		          story->other.you ? " Take the loose links" : " Get the links back");
}

static bool tell_of_crew(const struct story *story, struct news *news)
{
	const struct party *player = &story->player;
	const struct party *other = &story->other;
	struct message *message = &news->message;

	switch (story->event->kind) {
	case EVENT_ASSIST:
		if (player->followed)
			MESSAGE(*message, INK_GOLD, "%s helped %s chain home: %s more",
			        player->subject.text, other->whose.text,
			        words_number(story->event->points).text);
		return true;
	case EVENT_HANDED:
		MESSAGE(*message, INK_GREEN, "%s handed %s a chain", other->subject.text,
		        player->object.text);
		return true;
	case EVENT_POD_TOWED:
		MESSAGE(*message, INK_GREEN, "%s %s %s pod in tow", other->subject.text, other->has,
		        player->whose.text);
		return true;
	case EVENT_SAVED:
		if (story->event->value == NOBODY) {
			MESSAGE(*message, INK_GREEN, "%s %s flying again", player->subject.text,
			        player->is);
			return true;
		}
		news->weight = WEIGHT_NEWS;
		MESSAGE(*message, INK_GREEN, "%s saved %s!", other->subject.text,
		        player->object.text);
		return true;
	case EVENT_POD_LOST:
		news->weight = player->followed ? WEIGHT_URGENT : WEIGHT_NEWS;
		MESSAGE(*message, INK_ORANGE, "%s pod is lost%s",
		        player->you ? "Your" : player->whose.text,
		        pilots_flying(story->from->scene, story->event->player)
		                ? ", and that took a spare ship"
		                : "");
		return true;
	case EVENT_LAST_STAND:
		news->weight = WEIGHT_URGENT;
		MESSAGE(*message, INK_ORANGE, "No spare ship for %s: a last stand!",
		        player->object.text);
		return true;
	default:
		return false;
	}
}

/* What has happened to one pilot. */
static bool tell_of_pilot(const struct story *story, struct news *news)
{
	const struct event *event = story->event;
	const struct party *player = &story->player;
	struct message *message = &news->message;

	switch (event->kind) {
	case EVENT_JOINED:
	case EVENT_LEFT:
		tell_of_seats(story, news);
		return true;
	case EVENT_CALLED:
		news->weight = WEIGHT_NEWS;
		MESSAGE(*message, event->value == CALL_HELP ? INK_ORANGE : INK_BOLD, "%s: %s",
		        player->subject.text, words_call((enum call)event->value));
		return true;
	case EVENT_BANKED:
		tell_of_bank(story, news);
		return true;
	case EVENT_DESTROYED:
		if (event->value == UNIT_SHIP)
			tell_of_wreck(story, news);
		return true;
	case EVENT_CHAIN_CUT:
		if (player->followed && !has_event(story, EVENT_ROBBED)) {
			news->weight = WEIGHT_URGENT;
			MESSAGE(*message, INK_ORANGE, "%s chain is broken: %d lost from it",
			        player->you ? "Your" : player->whose.text, event->value);
		}
		return true;
	case EVENT_ROBBED:
	case EVENT_STUNNED:
		tell_of_theft(story, news);
		return true;
	case EVENT_LEADS:
		news->weight = WEIGHT_NEWS;
		MESSAGE(*message, INK_GOLD, "%s %s the lead%s", player->subject.text, player->has,
		        player->you ? "! Now all are after your chain" : ", and is worth robbing");
		return true;
	case EVENT_EXTRA_SHIP:
		news->weight = WEIGHT_NEWS;
		MESSAGE(*message, INK_GOLD, "The crew has earned a spare ship");
		return true;
	default:
		/* The rest of a solo game's news speaks to the player, and of them alone. */
		return tell_of_crew(story, news) || !player->you;
	}
}

static bool names_another(enum event_kind kind)
{
	return kind == EVENT_ASSIST || kind == EVENT_HANDED || kind == EVENT_SAVED ||
	       kind == EVENT_POD_TOWED || kind == EVENT_ROBBED || kind == EVENT_STUNNED;
}

bool room_news_report(const struct viewpoint *from, bool watching, const struct event *event,
                      struct news *news)
{
	*news = (struct news){{"", INK_PLAIN}, WEIGHT_GOSSIP};
	if (event->player != NOBODY) {
		const struct story story = {
			from, event, party_of(from, watching, event->player),
			party_of(from, watching,
		                 names_another(event->kind) ? event->value : NOBODY)};

		if (story.player.followed || story.other.followed)
			news->weight = WEIGHT_NEWS;
		return tell_of_pilot(&story, news);
	}
	if (event->kind == EVENT_DESTROYED && event->value == UNIT_SHRIKE)
		MESSAGE(news->message, INK_GOLD, "%s",
		        build_shrike_moults(from->scene) ? "The shrike sheds its skin, and flees"
		                                         : "The shrike is dead!");
	else if (event->kind == EVENT_EATEN && scene_in_view(from, event->position))
		MESSAGE(news->message, INK_MAGENTA, "The shrike has fed, and grows");
	return event->kind != EVENT_CRACKED && event->kind != EVENT_SHRIKE_RAGED;
}
