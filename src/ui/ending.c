#include "ui/ending.h"

#include <inttypes.h>
#include <string.h>

#include "draw/panel.h"

#define WAYS_ON "Enter new game   Esc menu   "

enum {
	DEMO_LINGERS = SECONDS(4),
	/* A player is still steering and firing as the game ends. */
	HANDS_OFF_TIME = MILLISECONDS(800),
	ROW_WIDTH = 24, /* of a label and this game's figure */
};

void ending_enter(struct ending *ending, struct entrant entrant)
{
	const struct scene *scene = &ending->feed->scene;
	struct scores scores;

	store_scores(entrant.store, &scores);
	const struct score *best =
		scores_best_of(&scores, scores_table(scene->mode, scene->setup.difficulty),
	                       scene->setup.seed, entrant.name);
	if (best)
		ending->best = *best;
	ending->entrant = entrant;
	if (scene->wave.phase == PHASE_OVER)
		ending->deaf_ticks = HANDS_OFF_TIME;
	ending->name = entrant.name;
	ending->place = store_finish(entrant.store, entrant.save, entrant.name);
	ending->typing = ending->place > 0;
}

void ending_sign(struct ending *ending)
{
	ending->name = name_from(ending->name.text);
	if (!ending->name.text[0])
		ending->name = ending->entrant.name;
	store_sign(ending->entrant.store, ending->entrant.save->id, ending->name);
	ending->typing = false;
}

static void erase_last(char *text)
{
	size_t length = strlen(text);

	while (length > 0 && text_character_size((unsigned char)text[--length]) == 0)
		continue;
	text[length] = '\0';
}

static void name_key(struct ending *ending, struct key key)
{
	char *text = ending->name.text;

	if (key.code == K_ENTER || key.code == K_ESCAPE) {
		ending_sign(ending);
	} else if (key.code == K_BACKSPACE) {
		erase_last(text);
		ending->edited = true;
	} else if (text_printable(key.code) && (key.code != ' ' || (ending->edited && text[0]))) {
		/* The first letter typed replaces the name on offer. */
		if (!ending->edited)
			text[0] = '\0';
		if (text_length(text) < NAME_LENGTH)
			text_encode(key.code, text + strlen(text));
		ending->edited = true;
	}
}

static enum next key(struct screen *screen, struct press press)
{
	struct ending *ending = (struct ending *)screen;

	if (ending->deaf_ticks > 0) {
		ending->deaf_ticks = HANDS_OFF_TIME;
		return NEXT_STAY;
	}
	if (ending->typing) {
		name_key(ending, press.key);
		/* A game that is not over was ended in order to restart. */
		return ending->typing || ending->feed->scene.wave.phase == PHASE_OVER
		               ? NEXT_STAY
		               : NEXT_ANOTHER_GAME;
	}
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	if (!feed_steered(ending->feed))
		return NEXT_STAY;
	if (press.key.code == K_ENTER)
		return NEXT_ANOTHER_GAME;
	return press.key.code == K_ESCAPE ? NEXT_TITLE : NEXT_STAY;
}

static bool ticking(const struct screen *screen)
{
	const struct ending *ending = (const struct ending *)screen;

	return !feed_steered(ending->feed) || ending->deaf_ticks > 0;
}

static enum next tick(struct screen *screen, usec now)
{
	struct ending *ending = (struct ending *)screen;

	(void)now;
	count_down(&ending->deaf_ticks);
	return feed_steered(ending->feed) || ++ending->ticks < DEMO_LINGERS ? NEXT_STAY
	                                                                    : NEXT_ANOTHER_GAME;
}

static void add_row(struct panel *panel, const struct score *best, enum ink ink, const char *label,
                    const char *value, const char *rival)
{
	if (best->points > 0)
		PANEL_ADD(panel, ink, "%s%*s%10s", label, ROW_WIDTH - text_width(label), value,
		          rival);
	else
		panel_figure(panel, ink, label, value);
}

static void add_cause(struct panel *panel, struct viewpoint from)
{
	if (from.scene->wave.phase != PHASE_OVER)
		PANEL_ADD(panel, INK_PLAIN, "You ended it");
	else if (from.player->lost_to == UNIT_NONE)
		PANEL_ADD(panel, INK_RED, "The shrike ate every drifter");
	else
		PANEL_ADD(panel, INK_RED, "Killed by %s", words_foe(from.player->lost_to).text);
}

static void add_verdict(struct panel *panel, int32_t points, int32_t best)
{
	if (best == 0)
		panel_gap(panel);
	else if (points > best)
		PANEL_ADD(panel, INK_GOLD, "%s more than your best!",
		          words_number(points - best).text);
	else if (points == best)
		PANEL_ADD(panel, INK_GOLD, "Level with your best");
	else
		PANEL_ADD(panel, INK_CYAN, "%s short of your best",
		          words_number(best - points).text);
}

static void add_figures(struct panel *panel, struct viewpoint from, const struct score *best)
{
	const struct scene *scene = from.scene;
	const struct scene_player *player = from.player;
	const int32_t seconds = scene->ticks / TICKS_PER_SECOND;
	char text[48];

	PANEL_ADD(panel, INK_ALARM, "  GAME OVER  ");
	add_cause(panel, from);
	add_row(panel, best, INK_GREY, "", best->points > 0 ? "This game" : "", "Your best");
	add_row(panel, best, INK_BOLD, "Score", words_number(player->score).text,
	        words_number(best->points).text);
	add_row(panel, best, INK_PLAIN, "Wave", words_number(scene->wave.number).text,
	        words_number(best->wave).text);
	text_format(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
	add_row(panel, best, INK_PLAIN, "Time", text, "");
	text_format(text, sizeof text, "%d, %d", player->rescued, scene->eaten);
	add_row(panel, best, INK_PLAIN, "Rescued, eaten", text, "");
	add_row(panel, best, INK_PLAIN, "Best chain home", words_number(player->best_chain).text,
	        "");
	add_row(panel, best, INK_PLAIN, "Enemies shot", words_number(player->kills).text, "");
	text_format(text, sizeof text, "%" PRIu32 ", %s", scene->setup.seed,
	            difficulty_name((int32_t)scene->setup.difficulty));
	add_row(panel, best, INK_PLAIN, "Seed", text, "");
	add_verdict(panel, player->score, best->points);
}

static void add_standing(struct panel *panel, const struct ending *ending)
{
	const struct scene *scene = &ending->feed->scene;
	const char *table =
		scores_table_name((int32_t)scores_table(scene->mode, scene->setup.difficulty));

	/* Nothing is asked until an answer would be heard. */
	if (ending->deaf_ticks > 0) {
		for (int line = 0; line < (ending->typing ? 3 : 1 + (scene->mode == MODE_PRACTICE));
		     line++)
			PANEL_ADD(panel, INK_PLAIN, "%*s",
			          ending->typing ? 0 : (int)strlen(WAYS_ON "q quit"), "");
		return;
	}
	if (ending->typing) {
		PANEL_ADD(panel, INK_GOLD, "Number %d in the %s table!", ending->place, table);
		PANEL_ADD(panel, INK_BOLD, "Your name: %s_%*s", ending->name.text,
		          int_max(NAME_LENGTH - text_width(ending->name.text), 0), "");
		panel_rest_cursor(panel,
		                  (int)strlen("Your name: ") + text_width(ending->name.text));
		PANEL_ADD(panel, INK_PLAIN, "Type it, then press Enter");
		return;
	}
	if (ending->place > 0)
		PANEL_ADD(panel, INK_GOLD, "%s is number %d (%s)", ending->name.text, ending->place,
		          table);
	else if (scene->mode == MODE_PRACTICE)
		PANEL_ADD(panel, INK_GREY, "A practice game: no high score");
	PANEL_ADD(panel, INK_PLAIN, WAYS_ON "%s quit",
	          bindings_first(ending->bindings, ACTION_QUIT).text);
	panel_rest_cursor(panel, 0);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct ending *ending = (const struct ending *)screen;
	struct panel panel = {0};

	add_figures(&panel, feed_viewpoint(ending->feed), &ending->best);
	if (feed_steered(ending->feed))
		add_standing(&panel, ending);
	else
		PANEL_ADD(&panel, INK_GREY, "The autopilot will try again");
	ending->behind->draw(ending->behind, canvas, detail);
	panel_draw(&panel, canvas);
}

void ending_open(struct ending *ending, const struct screen *behind, const struct feed *feed,
                 const struct bindings *bindings)
{
	*ending = (struct ending){.screen = {key, draw, ticking, tick},
	                          .behind = behind,
	                          .feed = feed,
	                          .bindings = bindings};
}
