#include "draw/choice/card.h"
#include "draw/choice/choice.h"
#include "draw/text/build.h"
#include "draw/text/words.h"

enum {
	SLOT_ROWS = 2,
	PAGE_COLUMNS = 80,
};

/* The next empty one is where the card will go. */
static struct words slot_text(const struct scene_player *player, int slot)
{
	const int32_t filled = upgrade_count(player->upgrades);
	struct words words = {"[ ]"};

	if (slot < filled)
		text_format(words.text, sizeof words.text, "[%s]",
		            upgrade_card(player->upgrades[slot])->name);
	else if (slot == filled && !player->decided)
		words = (struct words){"[?]"};
	return words;
}

static void draw_slots(const struct view *view, int y)
{
	const struct scene_player *player = view->from.player;
	const int slots =
		int_clamp(view->from.scene->voyage.cards_earned, UPGRADE_SLOTS, MAX_UPGRADES);

	for (int slot = 0; slot < slots; y++) {
		int end = slot + 1;
		int width = text_width(slot_text(player, slot).text);

		while (end < slots &&
		       width + text_width(slot_text(player, end).text) < view->area.width)
			width += 1 + text_width(slot_text(player, end++).text);
		for (int x = view->area.left + (view->area.width - width) / 2; slot < end; slot++)
			x = 1 + canvas_text(view->canvas, x, y, slot_text(player, slot).text,
			                    player->upgrades[slot] == UPGRADE_NONE
			                            ? INK_GREY
			                            : build_ink(player->upgrades[slot]));
	}
}

static struct card card_of(enum upgrade upgrade)
{
	const struct upgrade_card *card = upgrade_card(upgrade);

	return (struct card){card->name,
	                     upgrade_family_name((int32_t)card->family),
	                     art_of_upgrade(upgrade),
	                     build_ink(upgrade),
	                     build_plate(upgrade),
	                     {{.text = card->text, .ink = INK_BOLD}}};
}

void upgrade_page_draw(const struct view *view)
{
	const struct scene_player *player = view->from.player;
	const bool picking = !player->decided && player->cards[0] != UPGRADE_NONE;
	const int32_t owed =
		view->from.scene->voyage.cards_earned - upgrade_count(player->upgrades);
	const int gap = card_is_upright(view);
	struct card cards[CARDS_DEALT];
	char heading[48] = "PICK A CARD";

	for (int i = 0; i < CARDS_DEALT; i++)
		cards[i] = card_of(player->cards[i]);
	if (owed > 1)
		text_append(heading, sizeof heading, " (then %d more)", owed - 1);

	const int rows = picking ? card_rows(view, cards, CARDS_DEALT) : 0;
	int y = card_open_page(view, 1 + 2 * gap + rows + SLOT_ROWS, PAGE_COLUMNS, "UPGRADE");

	card_draw_heading(view, y, picking ? heading : "READY TO FLY");
	y += 1 + gap;
	if (picking)
		y = card_draw_all(view, y, cards, CARDS_DEALT);
	draw_slots(view, y + gap);
}
