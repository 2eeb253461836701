#include "ui/ending.h"

#include <inttypes.h>
#include <string.h>

#include "draw/panel.h"

enum {
	DEMO_LINGERS = SECONDS(4)
};

void ending_enter(struct ending *ending, struct entrant entrant)
{
	ending->entrant = entrant;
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

	if (ending->typing) {
		name_key(ending, press.key);
		return NEXT_STAY;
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
	return !feed_steered(((const struct ending *)screen)->feed);
}

static enum next tick(struct screen *screen, usec now)
{
	(void)now;
	return ++((struct ending *)screen)->ticks < DEMO_LINGERS ? NEXT_STAY : NEXT_ANOTHER_GAME;
}

static void add_figures(struct panel *panel, struct viewpoint from)
{
	const struct scene *scene = from.scene;
	const struct scene_player *player = from.player;
	const int32_t seconds = scene->ticks / TICKS_PER_SECOND;
	char text[48];

	PANEL_ADD(panel, INK_ALARM, "  GAME OVER  ");
	if (player->lost_to == UNIT_NONE)
		PANEL_ADD(panel, INK_RED, "The shrike ate every drifter");
	else
		PANEL_ADD(panel, INK_RED, "Killed by %s %s",
		          player->lost_to == UNIT_SHRIKE ? "the" : "a",
		          unit_kind_name((int32_t)player->lost_to));
	panel_gap(panel);
	panel_figure(panel, INK_BOLD, "Score", words_number(player->score).text);
	text_format(text, sizeof text, "%d, in %d:%02d", scene->wave.number, seconds / 60,
	            seconds % 60);
	panel_figure(panel, INK_PLAIN, "Wave", text);
	text_format(text, sizeof text, "%d, %d", player->rescued, scene->eaten);
	panel_figure(panel, INK_PLAIN, "Rescued, eaten", text);
	panel_figure(panel, INK_PLAIN, "Best chain home", words_number(player->best_chain).text);
	panel_figure(panel, INK_PLAIN, "Enemies shot", words_number(player->kills).text);
	text_format(text, sizeof text, "%" PRIu32 ", %s", scene->setup.seed,
	            difficulty_name((int32_t)scene->setup.difficulty));
	panel_figure(panel, INK_PLAIN, "Seed", text);
	panel_gap(panel);
}

static void add_standing(struct panel *panel, const struct ending *ending)
{
	const struct scene *scene = &ending->feed->scene;
	const char *table =
		scores_table_name((int32_t)scores_table(scene->mode, scene->setup.difficulty));

	if (ending->typing) {
		PANEL_ADD(panel, INK_GOLD, "Number %d in the %s table!", ending->place, table);
		PANEL_ADD(panel, INK_BOLD, "Your name: %s_%*s", ending->name.text,
		          NAME_LENGTH - text_length(ending->name.text), "");
		PANEL_ADD(panel, INK_PLAIN, "Type it, then press Enter");
		return;
	}
	if (ending->place > 0)
		PANEL_ADD(panel, INK_GOLD, "%s is number %d (%s)", ending->name.text, ending->place,
		          table);
	else if (scene->mode == MODE_PRACTICE)
		PANEL_ADD(panel, INK_GREY, "A practice game: no high score");
	PANEL_ADD(panel, INK_PLAIN, "Enter new game   Esc menu   %s quit",
	          bindings_first(ending->bindings, ACTION_QUIT).text);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct ending *ending = (const struct ending *)screen;
	struct panel panel = {0};

	add_figures(&panel, feed_viewpoint(ending->feed));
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
