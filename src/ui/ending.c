/* GAME OVER, and signing a high score on it. */
#include <inttypes.h>
#include <string.h>

#include "core/tuning.h"
#include "draw/panel.h"
#include "draw/words.h"
#include "ui/screens.h"
#include "ui/session.h"

enum {
	DEMO_LINGERS = SECONDS(4)
};

static struct name name_to_offer(struct app *app)
{
	const struct name name =
		app->settings.name.text[0] ? app->settings.name : store_last_name(app->store);

	return name.text[0] ? name : app->launch.fallback_name;
}

void ending_open(struct app *app)
{
	app->place = 0;
	app->last_key_stale = app->occupant == OCCUPANT_PLAYER;
	if (app->occupant == OCCUPANT_PLAYER) {
		/* Entered now, under the name on offer, so that a hang-up cannot lose it. */
		app->name = name_to_offer(app);
		app->name_edited = false;
		app->place = store_finish(app->store, &app->save, app->name, &app->scores);
	}
	app_show(app, app->place > 0 ? SCREEN_NAME : SCREEN_OVER);
}

void ending_sign(struct app *app)
{
	app->name = name_from(app->name.text);
	if (!app->name.text[0])
		app->name = name_to_offer(app);
	store_sign(app->store, app->save.id, app->name, &app->scores);
	app_show(app, SCREEN_OVER);
}

static void erase_last(char *text)
{
	size_t length = strlen(text);

	while (length > 0 && text_character_size((unsigned char)text[--length]) == 0)
		continue;
	text[length] = '\0';
}

static void name_key(struct app *app, struct key key, enum action action)
{
	char *text = app->name.text;

	(void)action;
	if (key.code == K_ENTER || key.code == K_ESCAPE) {
		ending_sign(app);
	} else if (key.code == K_BACKSPACE) {
		erase_last(text);
		app->name_edited = true;
	} else if (text_printable(key.code) && (key.code != ' ' || (app->name_edited && text[0]))) {
		/* The first letter typed replaces the name on offer. */
		if (!app->name_edited)
			text[0] = '\0';
		if (text_length(text) < NAME_LENGTH)
			text_encode(key.code, text + strlen(text));
		app->name_edited = true;
	}
}

static void over_key(struct app *app, struct key key, enum action action)
{
	if (action == ACTION_QUIT)
		app->finished = true;
	else if (app->occupant == OCCUPANT_PLAYER && key.code == K_ENTER)
		session_offer_new(app, app->wants_daily);
	else if (app->occupant == OCCUPANT_PLAYER && key.code == K_ESCAPE)
		title_open(app);
}

static bool demo_waiting(const struct app *app)
{
	return app->occupant == OCCUPANT_DEMO;
}

static void demo_tick(struct app *app)
{
	struct setup next = app->stage.scene.setup;

	if (app->screen_ticks < DEMO_LINGERS)
		return;
	next.seed++;
	session_start_pilot(app, OCCUPANT_DEMO, next);
	app_show(app, SCREEN_PLAY);
}

static void add_figures(struct panel *panel, const struct scene *scene)
{
	const struct player *player = &scene->player;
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
	text_format(text, sizeof text, "%d, %d", player->rescued, player->eaten);
	panel_figure(panel, INK_PLAIN, "Rescued, eaten", text);
	panel_figure(panel, INK_PLAIN, "Best chain home", words_number(player->best_chain).text);
	panel_figure(panel, INK_PLAIN, "Enemies shot", words_number(player->kills).text);
	text_format(text, sizeof text, "%" PRIu32 ", %s", scene->setup.seed,
	            difficulty_name((int32_t)scene->setup.difficulty));
	panel_figure(panel, INK_PLAIN, "Seed", text);
	panel_gap(panel);
}

static void add_standing(struct panel *panel, const struct app *app)
{
	const char *table = scores_table_name((int32_t)session_table(app));

	if (app->screen == SCREEN_NAME) {
		PANEL_ADD(panel, INK_GOLD, "Number %d in the %s table!", app->place, table);
		PANEL_ADD(panel, INK_BOLD, "Your name: %s_%*s", app->name.text,
		          NAME_LENGTH - text_length(app->name.text), "");
		PANEL_ADD(panel, INK_PLAIN, "Type it, then press Enter");
		return;
	}
	if (app->place > 0)
		PANEL_ADD(panel, INK_GOLD, "%s is number %d (%s)", app->name.text, app->place,
		          table);
	else if (app->save.mode == MODE_PRACTICE)
		PANEL_ADD(panel, INK_GREY, "A practice game: no high score");
	PANEL_ADD(panel, INK_PLAIN, "Enter new game   Esc menu   %s quit",
	          bindings_first(&app->settings.bindings, ACTION_QUIT).text);
}

static void draw(struct app *app, struct canvas *canvas)
{
	struct panel panel = {0};

	add_figures(&panel, &app->stage.scene);
	if (app->occupant == OCCUPANT_PLAYER)
		add_standing(&panel, app);
	else
		PANEL_ADD(&panel, INK_GREY, "The autopilot will try again");
	play_draw_stage(app, canvas);
	panel_draw(&panel, canvas);
	app_draw_notice(app, canvas);
}

const struct screen ending_name_screen = {name_key, draw, NULL, NULL};
const struct screen ending_screen = {over_key, draw, demo_waiting, demo_tick};
