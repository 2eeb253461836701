#include "ui/screens/title_menu.h"

#include "ledger/daily.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rivals_table.h"

bool title_menu_has_arena(const struct title *title)
{
	return title->session->store->most_rooms > 0;
}

int title_menu_first_save(const struct title *title)
{
	return title->offer != OFFER_NONE;
}

int title_menu_rows(const struct title *title)
{
	return title_menu_first_save(title) + title->saves.count + ITEM_COUNT - !title->watchable -
	       !title_menu_has_arena(title);
}

int title_menu_item(const struct title *title, int row)
{
	int item = row - title_menu_first_save(title) - title->saves.count;

	item += item >= ITEM_WATCH && !title->watchable;
	return item + (item >= ITEM_ARENA && !title_menu_has_arena(title));
}

static const char *sort_of(const struct save_summary *saved, int64_t time)
{
	if (saved->mode == MODE_DAILY)
		return daily_is_late(saved->mode, saved->setup.seed, time) ? "old daily, "
		                                                           : "daily, ";
	return saved->mode == MODE_PRACTICE ? "practice, " : "";
}

static const char *offer_label(const struct title *title)
{
	const bool crew = title->room.mode == MODE_CREW;

	if (title->offer == OFFER_SEAT)
		return crew ? "Back to your crew" : "Back to your rivals";
	return crew ? "Try a crew again" : "Try rivals again";
}

static int count_people(const struct rooms *rooms)
{
	int people = 0;

	for (int i = 0; i < rooms->count; i++)
		people += rooms->list[i].people;
	return people;
}

struct words title_menu_label(const struct title *title, int row)
{
	static const char *const labels[ITEM_COUNT] = {
		[ITEM_NEW] = "New game",       [ITEM_DAILY] = "Daily game",
		[ITEM_SCORES] = "High scores", [ITEM_HELP] = "How to play",
		[ITEM_SETTINGS] = "Settings",  [ITEM_QUIT] = "Quit",
		[ITEM_PROFILE] = "Profile",    [ITEM_ARENA] = "Arena: fly together"};
	const int item = title_menu_item(title, row);
	const int save = row - title_menu_first_save(title);
	const int flying = count_people(&title->rooms);
	struct words label;

	if (save < 0)
		text_copy_safe(label.text, sizeof label.text, offer_label(title));
	else if (item < 0)
		text_format(label.text, sizeof label.text, "Continue %s%swave %d",
		            sort_of(&title->saves.list[save], title->session->store->time()),
		            title->saves.list[save].won ? "won, " : "",
		            title->saves.list[save].wave);
	else if (item == ITEM_DIFFICULTY)
		text_format(label.text, sizeof label.text, "Difficulty < %s >",
		            difficulty_name((int32_t)title->session->settings.difficulty));
	else if (item == ITEM_HULL)
		text_format(label.text, sizeof label.text, "Hull < %s >%s",
		            hull_card(title->shown.hull)->name,
		            title->shown.earned ? "" : " locked");
	else if (item == ITEM_WATCH && title->playing == 0)
		text_format(label.text, sizeof label.text, "Watch: nobody playing");
	else if (item == ITEM_WATCH)
		text_format(label.text, sizeof label.text, "Watch: %d playing", title->playing);
	else if (item == ITEM_ARENA && flying > 0)
		text_format(label.text, sizeof label.text, "Arena: %d flying", flying);
	else if (item == ITEM_NEW && (title->session->launch.seed_given ||
	                              title->session->launch.wave != 0 || !title->flown.earned))
		text_format(label.text, sizeof label.text, "New practice game");
	else
		text_format(label.text, sizeof label.text, "%s", labels[item]);
	return label;
}

static struct title_notes describe_save(const struct save_summary *saved, int64_t time)
{
	struct title_notes notes = {.lines[1] =
	                                    labels_deadline(saved->mode, saved->setup.seed, time)};
	struct message *note = &notes.lines[0];

	if (saved->won || saved->wave > VOYAGE_WAVES)
		MESSAGE(*note, INK_GOLD, "%s", saved->won ? "Voyage won" : "Last sector");
	else
		MESSAGE(*note, INK_CYAN, "Sector %d of %d", (saved->wave - 1) / SECTOR_WAVES + 1,
		        VOYAGE_SECTORS);
	text_append(note->text, sizeof note->text, ", %s, %s points",
	            hull_card(saved->setup.hull)->name, words_number(saved->points).text);
	return notes;
}

static struct title_notes describe_daily(int64_t time)
{
	const int32_t minutes = daily_minutes_to_next(time);
	struct title_notes notes;

	MESSAGE(notes.lines[0], INK_CYAN, "Today everyone flies the %s",
	        hull_card(launch_daily_hull(clock_date_at(time)))->name);
	MESSAGE(notes.lines[1], INK_PLAIN, "Next daily in %dh %02dm, at 00:00 UTC", minutes / 60,
	        minutes % 60);
	return notes;
}

struct title_notes title_menu_notes(const struct title *title)
{
	const int item = title_menu_item(title, title->item);
	const int save = title->item - title_menu_first_save(title);
	const struct hull_card *card = hull_card(title->shown.hull);
	const int64_t time = title->session->store->time();
	struct title_notes notes = {0};

	if (item == ITEM_HULL)
		MESSAGE(notes.lines[0], INK_CYAN, "%s", card->text);
	else if (item == ITEM_DAILY)
		notes = describe_daily(time);
	else if (item == ITEM_SCORES || item == ITEM_ARENA)
		notes.lines[0] = rivals_table_leader(&title->headlines);
	else if (item < 0 && save >= 0)
		notes = describe_save(&title->saves.list[save], time);
	if (item == ITEM_HULL && !title->shown.earned && title->role == ROLE_GUEST)
		MESSAGE(notes.lines[1], INK_GOLD, "A guest cannot earn hulls");
	else if (item == ITEM_HULL && !title->shown.earned)
		MESSAGE(notes.lines[1], INK_GOLD, "To earn it: %s", card->feat.text);
	else if (item == ITEM_HULL)
		notes.lines[1] = title->outcome;
	return notes;
}
