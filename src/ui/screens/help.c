/* Help: the aim, the keys as bound, and a legend drawn from the game's own glyph tables. Each page
 * fills an 80x24 screen; on a smaller one its columns are stacked, and it scrolls. */
#include <string.h>

#include "draw/glyphs.h"
#include "draw/text/page.h"
#include "draw/text/wrap.h"
#include "ui/screens/screen.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/timeline.h"

#define AUTOPILOT_SIGN " AUTOPILOT "

enum {
	COLUMN_WIDTH = 38,
	GUTTER = 2,
	WIDTH = 2 * COLUMN_WIDTH + GUTTER,
	HEIGHT = 24,
	SPRITE_WIDTH = 7,
	SWATCH_WIDTH = 5,
	NAME_WIDTH = 10,
	RULE_INDENT = 7,
	KEYS_COLUMN = 25,
};

enum topic {
	TOPIC_PLAY,
	TOPIC_FOES,
	TOPIC_VOYAGE,
	TOPIC_ARENA,
	TOPIC_COUNT
};

struct help {
	const struct session *session;
	struct help_request request;
	enum topic topic;
	int screenful; /* any number: it wraps round those that the topic takes on this screen */
};

/* A page as it is written, from the top down. */
struct sheet {
	const struct help *help;
	const struct bindings *bindings;
	struct canvas *canvas;
	int left, width; /* of the present column */
	int y;
	bool wide; /* enough for two columns */
};

typedef void writer(struct sheet *sheet);

static void write_indented(struct sheet *sheet, int indent, const char *text, enum ink ink)
{
	char line[200];

	do {
		text = wrap_line(line, sizeof line, text, sheet->width - indent);
		canvas_text(sheet->canvas, sheet->left + indent, sheet->y++, line, ink);
	} while (*text);
}

static void write_text(struct sheet *sheet, const char *text)
{
	write_indented(sheet, 0, text, INK_PLAIN);
}

static void write_heading(struct sheet *sheet, const char *heading)
{
	int x = 1 + canvas_text(sheet->canvas, sheet->left, sheet->y, heading, INK_GOLD);

	while (x < sheet->left + sheet->width)
		canvas_put(sheet->canvas, x++, sheet->y, '-', INK_RULE);
	sheet->y++;
}

static void write_rule(struct sheet *sheet, const char *name, const char *rule)
{
	canvas_text(sheet->canvas, sheet->left, sheet->y, name, INK_CYAN);
	write_indented(sheet, RULE_INDENT, rule, INK_PLAIN);
}

/* Of a sprite with several rows, the middle one. */
static void write_sprite(struct sheet *sheet, const char *sprite, enum ink ink, const char *name,
                         const char *about)
{
	const int width = (int)strcspn(sprite, "\n");
	const char *row = sprite + ((int)strlen(sprite) + 1) / (width + 1) / 2 * (width + 1);
	const int shown = int_min(width, SPRITE_WIDTH);
	const int x = sheet->left + (SPRITE_WIDTH - shown) / 2;
	const int indent = SPRITE_WIDTH + 1;
	char text[120];

	text_format(text, sizeof text, "%.*s", shown, row + (width - shown) / 2);
	canvas_text(sheet->canvas, x, sheet->y, text, ink);
	if (ink == INK_DANGER)
		canvas_paint_rect(sheet->canvas, (struct rect){x, sheet->y, shown, 1},
		                  GROUND_DANGER);

	const int y = sheet->y;
	text_format(text, sizeof text, "%-*s %s", sheet->width == WIDTH ? NAME_WIDTH : 0, name,
	            about);
	write_indented(sheet, indent, text, INK_PLAIN);
	canvas_text(sheet->canvas, sheet->left + indent, y, name, INK_BOLD);
}

static void write_look(struct sheet *sheet, const struct look *look, const char *name)
{
	write_sprite(sheet, look->sprite, look->ink, name, look->about);
}

static void write_unit(struct sheet *sheet, enum unit_kind kind)
{
	write_look(sheet, glyphs_unit(kind), unit_kind_name((int32_t)kind));
}

/* Under a painted sky it is known by its shading, from the lit side. */
static void write_material(struct sheet *sheet, enum material material)
{
	static const struct {
		const char *grain;
		uint8_t grounds[SWATCH_WIDTH];
	} shading[MATERIAL_COUNT] = {[MATERIAL_ROCK] = {"##;:.", {238, 238, 237, 235, 235}},
	                             [MATERIAL_BUMPER] = {"(///)", {17, 54, 54, 54, 17}},
	                             [MATERIAL_PLANET] = {"==-..", {18, 18, 17, 235, 234}}};
	const struct material_look *look = glyphs_material(material);
	const char *middle = look->edges + 3;
	const char swatch[SWATCH_WIDTH + 1] = {middle[0], middle[1], middle[1], middle[1],
	                                       middle[2]};

	for (int x = 0; x < SWATCH_WIDTH; x++)
		canvas_paint(sheet->canvas, sheet->left + (SPRITE_WIDTH - SWATCH_WIDTH) / 2 + x,
		             sheet->y, shading[material].grounds[x]);
	write_sprite(sheet, sheet->canvas->painted ? shading[material].grain : swatch, look->ink,
	             look->name, look->about);
}

static void write_key(struct sheet *sheet, const char *purpose, const char *keys)
{
	canvas_text(sheet->canvas, sheet->left, sheet->y, purpose, INK_PLAIN);
	write_indented(sheet, KEYS_COLUMN, keys, INK_CYAN);
}

static void write_keys(struct sheet *sheet, enum action first, enum action last)
{
	for (enum action action = first; action <= last; action++)
		write_key(sheet, bindings_purpose(action),
		          bindings_list(sheet->bindings, action).text);
}

/* Side by side if there is room. */
static void write_columns(struct sheet *sheet, writer *first, writer *second)
{
	struct sheet column = *sheet;

	column.width = int_min(sheet->width, COLUMN_WIDTH);
	first(&column);

	const int end = column.y;
	column.left += sheet->wide ? COLUMN_WIDTH + GUTTER : 0;
	column.y = sheet->wide ? sheet->y : end + 1;
	second(&column);
	sheet->y = int_max(end, column.y);
}

/* A shrike is after a chain that is on its way home. */
static void write_chase(struct sheet *sheet)
{
	static const struct {
		struct point at;
		const char *text;
		enum ink ink;
	} parts[] = {
		{{0, 0}, "__ ,^, __", INK_SHRIKE},
		{{0, 1}, "//     \\\\", INK_SHRIKE},
		{{2, 1}, "('V')", INK_HUNTED},
		{{3, 2}, "/^\\", INK_SHRIKE},
		{{12, 1}, "o-o-o-", INK_CHAIN},
		{{18, 1}, "=@>", INK_SHIP},
		{{25, 1}, "(o)", INK_DRIFTER},
		{{32, 0}, ".----.", INK_HOME},
		{{32, 1}, "(HOME)", INK_HOME},
		{{32, 2}, "'----'", INK_HOME},
		{{1, 3}, "shrike     chain you  drifter  beacon", INK_GREY},
	};

	for (size_t i = 0; i < COUNT_OF(parts); i++)
		canvas_text(sheet->canvas, sheet->left + parts[i].at.x, sheet->y + parts[i].at.y,
		            parts[i].text, parts[i].ink);
	sheet->y += 5;
}

static void explain_aim(struct sheet *sheet)
{
	write_heading(sheet, "HOW TO PLAY");
	write_chase(sheet);
	write_rule(sheet, "Fly", "One tap sets your heading. Two keys together give a diagonal.");
	write_rule(sheet, "Tow",
	           "Touch drifters. Each pays more than the last, but a long chain drags, and "
	           "excites the shrike.");
	write_rule(
		sheet, "Bank",
		"Fly at the beacon, or stop by it. With the shrike on your tail, it pays 50% more.");
	sheet->y++;
	write_heading(sheet, "FINDING YOUR WAY");
	write_text(sheet, "The radar has you @, the beacon H, drifters o, pick-ups +, the shrike V "
	                  "and its target !. Words at the edge point to what is out of sight; a ! "
	                  "there is an attack.");
}

static void explain_keys(struct sheet *sheet)
{
	write_heading(sheet, "KEYS");
	write_keys(sheet, ACTION_UP, ACTION_QUIT);
	sheet->y++;
	write_indented(sheet, 0, "Centre is the keypad's middle key.", INK_GREY);
}

static void explain_watching(struct sheet *sheet)
{
	static const char *const keys[][2] = {
		{"pause, or play", "Space"},           {"back or on 5 seconds", "Left Right"},
		{"speed, 1/4 to 16 times", "Up Down"}, {"step back or on", ", ."},
		{"last, next wave or death", "[ ]"},   {"jump to that tenth", "0 to 9"},
		{"the end, or live", "End l"},         {"take the next live game", "Enter"},
		{"the next ship of a room", "Tab n"}};
	char text[80];

	write_heading(sheet, "REPLAYS AND WATCHING");
	for (size_t i = 0; i < COUNT_OF(keys); i++)
		write_key(sheet, keys[i][0], keys[i][1]);
	text_format(text, sizeof text, "Esc %s", bindings_first(sheet->bindings, ACTION_QUIT).text);
	write_key(sheet, "leave", text);
	sheet->y++;
	write_text(sheet, "Timeline:  " TIMELINE_WAVE " wave  " TIMELINE_DEATH
	                  " death  " TIMELINE_NOW " now");
}

static void explain_play(struct sheet *sheet)
{
	if (sheet->help->request.start == HELP_WATCHING)
		write_columns(sheet, explain_watching, explain_aim);
	else
		write_columns(sheet, explain_aim, explain_keys);
}

/* The others are on the pages of the voyage and the arena. */
static bool is_enemy(enum unit_kind kind)
{
	return kind != UNIT_SHIP && kind != UNIT_DRIFTER && kind != UNIT_POD &&
	       kind != UNIT_SHRIKE && kind != UNIT_AMMO && kind != UNIT_SHIELD;
}

static void explain_foes(struct sheet *sheet)
{
	static const char targeted[] = {GLYPH_TARGET_LEFT, '(', 'o', ')', GLYPH_TARGET_RIGHT, '\0'};
	static const char warning[] = {GLYPH_WARNING, ' ', GLYPH_WARNING, '\0'};

	write_heading(sheet, "THE SHRIKE");
	write_sprite(sheet, "('V')", INK_HUNTED, "shrike", glyphs_unit(UNIT_SHRIKE)->about);
	write_sprite(sheet, targeted, glyphs_unit(UNIT_SHRIKE)->ink, "target",
	             "it wants this one, even in tow: a bite breaks the chain");
	write_sprite(sheet, "(OVO)", INK_HUNTED, "frenzied",
	             "each link brings this sooner. It outruns you: get home");
	write_sprite(sheet, ">>>>>>>", INK_DANGER, "lunge", "turn, and it will miss");
	write_sprite(sheet, "(^V^)", INK_HUNTED, "holding", "shoot it quickly, and it lets go");
	write_heading(sheet, "ENEMIES");
	for (enum unit_kind kind = UNIT_NONE + 1; kind < UNIT_KIND_COUNT; kind++)
		if (is_enemy(kind))
			write_unit(sheet, kind);
	write_look(sheet, glyphs_shot(SHOT_PELLET), shot_kind_name(SHOT_PELLET));
	write_sprite(sheet, warning, INK_DANGER, "warning", "the enemy between is about to attack");
	write_sprite(sheet, GLYPH_ARRIVING, INK_DANGER, "arrival",
	             "an enemy is about to appear here");
}

static void explain_voyage(struct sheet *sheet)
{
	char text[160];

	write_heading(sheet, "THE VOYAGE");
	write_rule(sheet, "Aim", "Cross three sectors, and save all the drifters that you can.");
	text_format(text, sizeof text,
	            "Long chains buy upgrades. Steer to a card, and %s takes it.",
	            key_label(controls_confirm_key(sheet->bindings)).text);
	write_rule(sheet, "Cards", text);
	write_rule(sheet, "Fights",
	           "Bank chains to strip the shrike's armour; then brake and shoot.");
	write_rule(sheet, "Route",
	           "After a fight you gain a ship, and choose the next sector. The shrike moults, "
	           "and its bite then swallows your tail.");
	write_rule(sheet, "Daily",
	           "One voyage for all. Tries count. It closes at 02:00 UTC the next day.");
	sheet->y++;
	write_heading(sheet, "IN THE FIELD");
	write_sprite(sheet, glyphs_unit(UNIT_SHIP)->sprite, INK_SHIP, "ship",
	             glyphs_unit(UNIT_SHIP)->about);
	write_unit(sheet, UNIT_DRIFTER);
	write_look(sheet, &glyphs_beacon, "beacon");
	for (enum material material = MATERIAL_SPACE + 1; material < MATERIAL_COUNT; material++)
		write_material(sheet, material);
	write_unit(sheet, UNIT_SHIELD);
	write_unit(sheet, UNIT_AMMO);
	for (enum shot_kind kind = SHOT_NONE + 1; kind < SHOT_KIND_COUNT; kind++) {
		const struct look *look = glyphs_shot(kind);
		const char *pickup = glyphs_pickup(kind);

		text_format(text, sizeof text, "%-3s %s", pickup ? pickup : "", look->sprite);
		if (kind != SHOT_PELLET)
			write_sprite(sheet, text, look->ink, shot_kind_name((int32_t)kind),
			             look->about);
	}
}

static void explain_crew(struct sheet *sheet)
{
	char text[160];

	write_heading(sheet, "A CREW: ONE VOYAGE, ONE SCORE");
	write_rule(sheet, "Guard", "Shoot what threatens a friend's chain, and share in its pay.");
	text_format(text, sizeof text, "Stop (%s), and a friend nearby adds your chain to theirs.",
	            bindings_first(sheet->bindings, ACTION_BRAKE).text);
	write_rule(sheet, "Join", text);
	write_rule(sheet, "Save", "Tow a pod home in 15 seconds, or it costs a spare ship.");
	write_rule(sheet, "Last", "With no spare, survive for 20 seconds to bring the rest back.");
	write_keys(sheet, ACTION_CALL_HELP, ACTION_CALL_THANKS);
}

static void explain_rivals(struct sheet *sheet)
{
	write_heading(sheet, "RIVALS: THREE MINUTES TO BANK");
	write_rule(
		sheet, "Cut",
		"Fly through a chain, and take the links. The leader's, marked *, pay a bounty.");
	write_rule(sheet, "Stun", "A shot slows a rival briefly.");
	write_rule(sheet, "Lure", "A shrike after your chain cuts any other in its way.");
	write_rule(sheet, "Haven",
	           "Nobody is cut or stunned near the beacon. Hang about there, and you are "
	           "disarmed.");
	write_rule(sheet, "Wreck", "You lose only your chain.");
	write_rule(sheet, "Behind", "Your banks pay extra.");
}

static void explain_arena(struct sheet *sheet)
{
	const bool rivals = sheet->help->request.start == HELP_RIVALS;

	write_columns(sheet, rivals ? explain_rivals : explain_crew,
	              rivals ? explain_crew : explain_rivals);
	sheet->y++;
	write_heading(sheet, "THE ARENA: UP TO EIGHT PILOTS");
	write_sprite(sheet, "3-3=3>", INK_PILOT_PLATE + 2, "pilot 3", "you are always the @");
	write_unit(sheet, UNIT_POD);
	write_sprite(sheet, ".3.", INK_GREY, "away", "nothing can touch them");
	write_text(
		sheet,
		"Come and go at any time: computer pilots (cpu) fill in. Nothing pauses: in help "
		"or the menu, the autopilot keeps your ship safe, but drops your chain. If cut "
		"off, come back within a minute. 3! marks a slow link. To start a round, lock "
		"a room or remove a pest, choose Room in the menu.");
}

static const struct {
	const char *tab;
	writer *write;
} topics[TOPIC_COUNT] = {
	[TOPIC_PLAY] = {"play", explain_play},
	[TOPIC_FOES] = {"foes", explain_foes},
	[TOPIC_VOYAGE] = {"voyage", explain_voyage},
	[TOPIC_ARENA] = {"arena", explain_arena},
};

static struct next key(void *self, struct press press)
{
	struct help *help = self;
	const struct point step = menu_step(press);
	const int across = step.x + (press.action == ACTION_FIRE);

	help->topic = (enum topic)int_wrap((int)help->topic + across, TOPIC_COUNT);
	help->screenful = across != 0 ? 0 : help->screenful + step.y;
	if (across != 0 || step.y != 0)
		return NEXT_STAY;
	/* The key that quits closes help, and then asks as it does in the game. */
	return NEXT(help->request.over_game && press.action == ACTION_QUIT ? MOVE_BACK_WITH_KEY
	                                                                   : MOVE_BACK);
}

/* From row `top` down, as far as `clip` shows it. Returns how many rows it has. */
static int write_topic(const struct help *help, struct canvas *canvas, struct rect clip, int top)
{
	struct sheet sheet = {.help = help,
	                      .bindings = &help->session->settings.bindings,
	                      .canvas = canvas,
	                      .left = clip.left,
	                      .width = clip.width,
	                      .y = top,
	                      .wide = clip.width == WIDTH};

	canvas_clip(canvas, clip);
	topics[help->topic].write(&sheet);
	canvas_clip(canvas, canvas_bounds(canvas));
	return sheet.y - top;
}

static void draw_tabs(const struct help *help, struct canvas *canvas, struct rect page)
{
	const bool flown = session_in_room(help->session);
	int x = page.left;

	if (page.width == WIDTH)
		x = canvas_text(canvas, x, page.top, "HELP", INK_BOLD) + 3;
	for (enum topic topic = 0; topic < TOPIC_COUNT; topic++)
		x = menu_draw_tab(canvas, (struct point){x, page.top}, topics[topic].tab,
		                  topic == help->topic);
	if (flown)
		canvas_text(canvas, page.left + page.width - text_width(AUTOPILOT_SIGN), page.top,
		            AUTOPILOT_SIGN, INK_REVERSE);
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct help *help = self;
	const int width = canvas->width >= WIDTH ? WIDTH : int_min(canvas->width, COLUMN_WIDTH + 1);
	const int height = int_min(canvas->height, HEIGHT + 2);
	const struct rect page = {(canvas->width - width + 1) / 2, (canvas->height - height) / 2,
	                          width, height};
	const struct rect body = {page.left, page.top + 1, width, height - 2};
	const int rows = write_topic(help, canvas, (struct rect){.width = width}, 0);
	const int screenfuls = (rows + body.height - 1) / body.height;
	const int screenful = int_wrap(help->screenful, screenfuls);
	char footer[80] = "Left/Right page   Esc back";

	(void)detail;
	page_draw(canvas, page);
	write_topic(help, canvas, body,
	            body.top + int_max(body.height - rows + 1, 0) / 2 - screenful * body.height);
	draw_tabs(help, canvas, page);
	if (screenfuls > 1)
		text_format(footer, sizeof footer, "Down %d/%d  Left/Right page  Esc back",
		            screenful + 1, screenfuls);
	canvas_centre(canvas, page.top + height - 1, footer, INK_GREY);
}

static struct next open_help(void *self, struct session *session, const struct next *next)
{
	const enum help_start start = next->help.start;

	*(struct help *)self = (struct help){
		.session = session,
		.request = next->help,
		.topic = start == HELP_FLYING || start == HELP_WATCHING ? TOPIC_PLAY : TOPIC_ARENA};
	return NEXT_STAY;
}

const struct screen help_screen = {
	.size = sizeof(struct help),
	.placing = SCREEN_ON_TOP,
	.open = open_help,
	.key = key,
	.draw = draw,
};
