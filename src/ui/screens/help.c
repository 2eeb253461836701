/* Help: the aim, the keys as bound, and a legend drawn from the game's own glyph tables. */
#include <string.h>

#include "draw/glyphs.h"
#include "draw/text/wrap.h"
#include "ui/screens/screen.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/timeline.h"

#define AUTOPILOT_SIGN " AUTOPILOT "

enum {
	WIDTH = 58,
	GLYPH_WIDTH = 7,
	KEYS_COLUMN = 25,
	CHROME_ROWS = 4, /* the heading, the footer and a gap by each */
	MOST_ROWS = 20,  /* on a page */
	MOST_LINES = 64, /* in a topic */
};

struct help {
	const struct session *session;
	struct help_request request;
	int page; /* any number: it wraps round the pages that fit this screen */
};

struct topic {
	const struct bindings *bindings;
	const char *heading;
	int width;
	struct {
		char glyph[GLYPH_WIDTH + 1];
		enum ink ink;
		int indent;
		char text[120];
	} lines[MOST_LINES];
	int count;
};

static void add_indented(struct topic *topic, int indent, const char *text)
{
	do {
		topic->lines[topic->count].indent = indent;
		text = wrap_line(topic->lines[topic->count].text, sizeof topic->lines[0].text, text,
		                 topic->width - indent);
		topic->count = int_min(topic->count + 1, MOST_LINES - 1);
	} while (*text);
}

static void add_text(struct topic *topic, const char *text)
{
	add_indented(topic, 0, text);
}

static void add_glyph_row(struct topic *topic, const char *glyph, enum ink ink, const char *text)
{
	topic->lines[topic->count].ink = ink;
	text_copy_safe(topic->lines[topic->count].glyph, sizeof topic->lines[0].glyph, glyph);
	add_indented(topic, GLYPH_WIDTH + 1, text);
}

/* Of a sprite with several rows, the middle one. */
static void add_glyph(struct topic *topic, const char *sprite, enum ink ink, const char *name,
                      const char *about)
{
	const int width = (int)strcspn(sprite, "\n");
	const char *row = sprite + ((int)strlen(sprite) + 1) / (width + 1) / 2 * (width + 1);
	const int shown = int_min(width, GLYPH_WIDTH);
	char glyph[GLYPH_WIDTH + 1];
	char text[80];

	text_format(text, sizeof text, topic->width < WIDTH ? "%s: %s" : "%-9s %s", name, about);
	text_format(glyph, sizeof glyph, "%*s%.*s", (GLYPH_WIDTH - shown) / 2, "", shown,
	            row + (width - shown) / 2);
	add_glyph_row(topic, glyph, ink, text);
}

static void add_key_row(struct topic *topic, const char *purpose, const char *keys)
{
	char text[200];

	text_format(text, sizeof text, "%-*s%s", KEYS_COLUMN, purpose, keys);
	add_text(topic, text);
}

static void add_keys(struct topic *topic, enum action first, enum action last)
{
	for (enum action action = first; action <= last; action++)
		add_key_row(topic, bindings_purpose(action),
		            bindings_list(topic->bindings, action).text);
}

static void explain_flying(struct topic *topic)
{
	topic->heading = "HELP: HOW TO PLAY";
	add_text(topic, "Touch drifters (o) to tow them to the beacon H. Each pays "
	                "more than the last, but a long chain drags, and excites "
	                "the shrike. One tap sets your heading; two keys together "
	                "give a diagonal.");
	add_text(topic, "");
	add_keys(topic, ACTION_UP, ACTION_RIGHT);
	add_keys(topic, ACTION_BRAKE, ACTION_SPECIAL);
}

static void explain_other_keys(struct topic *topic)
{
	topic->heading = "HELP: MORE KEYS";
	add_keys(topic, ACTION_UP_LEFT, ACTION_DOWN_RIGHT);
	add_keys(topic, ACTION_NEXT_SPECIAL, ACTION_QUIT);
	add_text(topic, "");
	add_text(topic, "The radar shows you @, the beacon H, drifters o, the "
	                "shrike V, its target ! and pick-ups +. Words at the edge "
	                "point to what is out of sight; ! there is an attack. "
	                "Centre is the middle key of the keypad.");
}

static void explain_shrike(struct topic *topic)
{
	static const char targeted[] = {GLYPH_TARGET_LEFT, '(', 'o', ')', GLYPH_TARGET_RIGHT, '\0'};

	topic->heading = "HELP: THE SHRIKE";
	add_glyph(topic, targeted, INK_MAGENTA, "target", "it wants this one, even in your chain");
	add_glyph(topic, "\\'V'/", INK_MAGENTA, "stalking", "take its target, or leave it and go");
	add_glyph(topic, "\\oVo/", INK_MAGENTA, "excited", "each link fills its frenzy faster");
	add_glyph(topic, "\\OVO/", INK_MAGENTA, "frenzied", "it outruns you: get home, or turn");
	add_glyph(topic, ":::::::", INK_RED, "lunge", "turn, and it will miss");
	add_glyph(topic, "/^V^\\", INK_MAGENTA, "holding", "shoot it quickly, and it lets go");
	add_text(topic, "");
	add_text(topic, "A bite breaks the chain. Bank with the shrike on your "
	                "tail, and the chain pays half as much again. To bank, fly "
	                "at the beacon or stop by it; brushing past does not.");
}

static void add_rule(struct topic *topic, const char *name, const char *rule)
{
	add_glyph_row(topic, name, INK_CYAN, rule);
}

static void explain_voyage(struct topic *topic)
{
	char text[160];

	topic->heading = "HELP: THE VOYAGE";
	add_text(
		topic,
		"Three sectors, each of four waves and a fight. The ending grades you by the drifters saved.");
	add_text(topic, "");
	text_format(
		text, sizeof text,
		"Drifters that come home buy upgrades, and long chains buy more. Steer to a card, and %s takes it.",
		key_label(controls_confirm_key(topic->bindings)).text);
	add_rule(topic, "Cards", text);
	add_rule(
		topic, "Fights",
		"Bank chains to strip the shrike's armour. Once it is bare, keep away, brake and shoot. It kills only in a lunge, or with its thorns.");
	add_rule(
		topic, "Route",
		"After a fight you gain a ship, and choose the next sector. The shrike moults, and its bite then swallows your tail.");
}

static void explain_units(struct topic *topic)
{
	static const char warning[] = {GLYPH_WARNING, ' ', GLYPH_WARNING, '\0'};

	topic->heading = "HELP: WHAT YOU WILL MEET";
	add_glyph(topic, glyphs_beacon.sprite, glyphs_beacon.ink, "beacon", glyphs_beacon.about);
	for (int32_t kind = UNIT_NONE + 1; kind < UNIT_KIND_COUNT; kind++) {
		const struct look *look = glyphs_unit((enum unit_kind)kind);

		add_glyph(topic, look->sprite, look->ink, unit_kind_name(kind), look->about);
		if (kind == UNIT_RAIDER)
			add_glyph(topic, look->attack, look->ink, "diving",
			          "a raider that is coming for you");
	}
	add_glyph(topic, warning, INK_RED, "warning", "the enemy between is about to attack");
	add_glyph(topic, ":  :  :", INK_ORANGE, "aim", "the line that a lancer will charge along");
	add_glyph(topic, GLYPH_ARRIVING, INK_RED, "arrival", "an enemy is about to appear here");
}

static void explain_shots(struct topic *topic)
{
	topic->heading = "HELP: SHOTS AND TERRAIN";
	for (int32_t kind = SHOT_NONE + 1; kind < SHOT_KIND_COUNT; kind++) {
		const struct look *look = glyphs_shot((enum shot_kind)kind);
		const char *pickup = glyphs_pickup((enum shot_kind)kind);
		char both[16];

		text_format(both, sizeof both, "%-3s %s", pickup ? pickup : "", look->sprite);
		add_glyph(topic, both, look->ink, shot_kind_name(kind), look->about);
	}
	add_text(topic, "");
	for (int material = MATERIAL_SPACE + 1; material < MATERIAL_COUNT; material++) {
		const struct material_look *look = glyphs_material((enum material)material);
		const char *middle = look->edges + 3;

		add_glyph(
			topic,
			(const char[]){middle[0], middle[1], middle[1], middle[1], middle[2], '\0'},
			look->ink, look->name, look->about);
	}
}

static void explain_watching(struct topic *topic)
{
	static const char *const keys[][2] = {
		{"pause, or play", "Space"},           {"back or on 5 seconds", "Left Right"},
		{"speed, 1/4 to 16 times", "Up Down"}, {"step back or on", ", ."},
		{"last, next wave or death", "[ ]"},   {"jump to that tenth", "0 to 9"},
		{"the end, or live", "End l"},         {"take the next live game", "Enter"},
		{"the next ship of a room", "Tab n"}};
	char text[80];

	topic->heading = "HELP: REPLAYS AND WATCHING";
	for (size_t i = 0; i < COUNT_OF(keys); i++)
		add_key_row(topic, keys[i][0], keys[i][1]);
	text_format(text, sizeof text, "Esc %s", bindings_first(topic->bindings, ACTION_QUIT).text);
	add_key_row(topic, "leave", text);
	add_text(topic, "");
	add_text(topic, "Timeline:  " TIMELINE_WAVE " wave  " TIMELINE_DEATH " death  " TIMELINE_NOW
	                " now");
}

static void explain_arena(struct topic *topic)
{
	topic->heading = "HELP: THE ARENA";
	add_text(topic,
	         "Up to eight fly in a room, as a crew or as rivals. Come and go at any time: "
	         "computer pilots (cpu) fill in.");
	add_text(topic, "");
	add_glyph(topic, "=@>", INK_BOLD, "you", "always the @");
	add_glyph(topic, "=3>", INK_CYAN, "pilot 3", "their links and blip are 3 too");
	add_glyph(topic, "{3}", INK_GREEN, "pod", "pilot 3, wrecked; P on the radar");
	add_glyph(topic, ".3.", INK_GREY, "away", "nothing can touch them");
	add_glyph(topic, "*Ann*", INK_GOLD, "leader", "of the rivals, and worth robbing");
	add_text(topic, "");
	add_keys(topic, ACTION_CALL_HELP, ACTION_CALL_THANKS);
	add_text(topic, "");
	add_text(topic,
	         "Nothing pauses. While you are in help or the menu, or cut off, the autopilot "
	         "keeps your ship safe, but drops your chain and earns nothing. If your link "
	         "drops, come back within a minute.");
}

static void explain_crew(struct topic *topic)
{
	char text[160];

	topic->heading = "HELP: A CREW";
	add_text(
		topic,
		"The voyage, with one score and no friendly fire. Pick your own cards, and vote on the route.");
	add_text(topic, "");
	add_rule(
		topic, "Guard",
		"Shoot what threatens a friend's chain, or bait the shrike with a link or two. When they bank, helpers share half as much again.");
	text_format(
		text, sizeof text,
		"Stop (%s) with a chain, and a friend who flies close adds it to theirs. Long chains pay far more.",
		bindings_first(topic->bindings, ACTION_BRAKE).text);
	add_rule(topic, "Join", text);
	add_rule(
		topic, "Save",
		"A wreck is a pod with 15 seconds of air, and the shrike wants it. Tow it home, and its pilot flies again for free. Otherwise it costs a spare ship.");
	add_rule(
		topic, "Hold on",
		"With no spare, one of you must last 20 seconds to bring the rest back. When all are down, the run is over.");
	text_format(text, sizeof text, "Computer pilots come when you call for help (%s).",
	            bindings_first(topic->bindings, ACTION_CALL_HELP).text);
	add_rule(topic, "Call", text);
}

static void explain_rivals(struct topic *topic)
{
	topic->heading = "HELP: RIVALS";
	add_text(
		topic,
		"Bank the most in three minutes. Each link pays more than the last, and a bank pays extra while you are behind.");
	add_text(topic, "");
	add_rule(
		topic, "Cut",
		"Fly through a rival's chain, then pick up the loose links. The leader loses more, and their links pay a bounty.");
	add_rule(
		topic, "Stun",
		"A shot slows a rival for a second. Shoot ahead to catch a chain, and astern to keep one.");
	add_rule(
		topic, "Lure",
		"A shrike that is after your chain cuts any other in its way, and its lunge wrecks anyone.");
	add_rule(
		topic, "Haven",
		"Nobody is cut or stunned in the ring round the beacon. Hang about there, and you are disarmed.");
	add_rule(topic, "Wreck", "You lose your chain, and are back in 2 seconds.");
}

typedef void explainer(struct topic *topic);

static explainer *const topics[] = {
	explain_flying, explain_shrike, explain_voyage, explain_other_keys, explain_units,
	explain_shots,  explain_arena,  explain_crew,   explain_rivals,     explain_watching};

/* What is most wanted comes first, and the rest in their usual order. */
static explainer *topic_at(enum help_start start, size_t index)
{
	static explainer *const leaders[][3] = {
		[HELP_FLYING] = {explain_flying},
		[HELP_ARENA] = {explain_arena, explain_crew, explain_rivals},
		[HELP_CREW] = {explain_crew, explain_arena},
		[HELP_RIVALS] = {explain_rivals, explain_arena},
		[HELP_WATCHING] = {explain_watching}};
	explainer *order[COUNT_OF(topics)];
	size_t count = 0;

	for (; count < COUNT_OF(leaders[0]) && leaders[start][count]; count++)
		order[count] = leaders[start][count];
	for (size_t i = 0; i < COUNT_OF(topics); i++) {
		size_t seen = 0;

		while (seen < count && order[seen] != topics[i])
			seen++;
		if (seen == count)
			order[count++] = topics[i];
	}
	return order[index];
}

/* Fills in the topic that holds a page, and the page's first line. Returns the number of pages. */
static int find_page(const struct help *help, int width, int rows, int page, struct topic *found,
                     int *first_line)
{
	int pages = 0;

	for (size_t i = 0; i < COUNT_OF(topics); i++) {
		struct topic topic = {.bindings = &help->session->settings.bindings,
		                      .width = width};

		topic_at(help->request.start, i)(&topic);
		for (int line = 0; line < topic.count; line += rows, pages++) {
			if (pages <= page) {
				*found = topic;
				*first_line = line;
			}
		}
	}
	return pages;
}

static struct next key(void *self, struct press press)
{
	struct help *help = self;
	const struct point step = menu_step(press);
	const int forward = step.x + step.y + (press.action == ACTION_FIRE);

	help->page += forward;
	if (forward != 0)
		return NEXT_STAY;
	/* The key that quits closes help, and then asks as it does in the game. */
	return NEXT(help->request.over_game && press.action == ACTION_QUIT ? MOVE_BACK_WITH_KEY
	                                                                   : MOVE_BACK);
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct help *help = self;
	const int rows = int_clamp(canvas->height - CHROME_ROWS, 1, MOST_ROWS);
	const int width = int_min(canvas->width - 1, WIDTH);
	const int left = (canvas->width - width + 1) / 2;
	const int top = (canvas->height - rows - CHROME_ROWS) / 2;
	struct topic topic = {0};
	int first = 0;
	const int pages = find_page(help, width, rows, 0, &topic, &first);
	const int page = int_wrap(help->page, pages);
	char footer[80];

	(void)detail;
	find_page(help, width, rows, page, &topic, &first);
	canvas_text(canvas, left, top, topic.heading, INK_BOLD);
	if (session_in_room(help->session))
		canvas_text(canvas, left + width - text_width(AUTOPILOT_SIGN), top, AUTOPILOT_SIGN,
		            INK_REVERSE);
	for (int row = 0; row < rows && first + row < topic.count; row++) {
		const char *glyph = topic.lines[first + row].glyph;

		canvas_text(canvas, left, top + 2 + row, glyph, topic.lines[first + row].ink);
		canvas_text(canvas, left + topic.lines[first + row].indent, top + 2 + row,
		            topic.lines[first + row].text, INK_PLAIN);
	}
	text_format(footer, sizeof footer, "%d of %d   Left/Right page   Esc back", page + 1,
	            pages);
	canvas_text(canvas, left, top + rows + CHROME_ROWS - 1, footer, INK_GREY);
	canvas->cursor = (struct cursor){true, left, top};
}

static struct next open_help(void *self, struct session *session, const struct next *next)
{
	*(struct help *)self = (struct help){.session = session, .request = next->help};
	return NEXT_STAY;
}

const struct screen help_screen = {
	.size = sizeof(struct help),
	.placing = SCREEN_ON_TOP,
	.open = open_help,
	.key = key,
	.draw = draw,
};
