#include "ui/widgets/replay_picker.h"

#include "recording/retention.h"

void replay_picker_clear(struct replay_picker *picker)
{
	*picker = (struct replay_picker){.row = REPLAY_PICKER_NONE};
}

void replay_picker_add(struct replay_picker *picker, const struct store *store, int row,
                       const struct score *score)
{
	if (!retention_has(store, score->game))
		return;
	picker->recorded[row] = score;
	picker->count++;
}

void replay_picker_move(struct replay_picker *picker, int step)
{
	if (picker->count == 0 || step == 0)
		return;
	if (picker->row == REPLAY_PICKER_NONE && step < 0)
		picker->row = 0;
	do
		picker->row = int_wrap(picker->row + step, SCORES_PLACES);
	while (!picker->recorded[picker->row]);
}

bool replay_picker_takes(struct replay_picker *picker, struct press press)
{
	const bool asked = key_is(press.key, 'r');

	if (asked && picker->row == REPLAY_PICKER_NONE)
		replay_picker_move(picker, 1);
	return picker->row != REPLAY_PICKER_NONE && (asked || press.key.code == K_ENTER);
}

const struct score *replay_picker_chosen(const struct replay_picker *picker)
{
	return picker->recorded[picker->row];
}

const char *replay_picker_mark(const struct replay_picker *picker, int row)
{
	return picker->recorded[row] ? REPLAY_PICKER_MARK : " ";
}

void replay_picker_draw(const struct replay_picker *picker, int row, struct canvas *canvas,
                        struct point at, const char *line, enum ink ink)
{
	canvas_text(canvas, at.x, at.y, line, row == picker->row ? INK_CYAN_PLATE : ink);
	if (row == picker->row)
		canvas->cursor = (struct cursor){true, at.x, at.y};
}

void replay_picker_draw_hint(const struct replay_picker *picker, struct canvas *canvas, int y)
{
	if (picker->count > 0)
		canvas_centre(canvas, y,
		              picker->row == REPLAY_PICKER_NONE ? REPLAY_PICKER_MARK
		                      " recorded: Up/Down choose, r replay"
		                                                : REPLAY_PICKER_MARK
		                      " recorded: Up/Down choose, Enter replay",
		              INK_GREY);
}
