#include "draw/text/logo.h"

#include <string.h>

/* clang-format off */
static const char *const rows[LOGO_HEIGHT] = {
	"### ###  #  ##  %%% % % %%  % % % %%%",
	"#    #  # # # # %   % % % % % % % %  ",
	"###  #  ### ##  %%% %%% %%  % %%  %% ",
	"  #  #  # # # #   % % % % % % % % %  ",
	"###  #  # # # # %%% % % % % % % % %%%",
};
/* clang-format on */

void logo_draw(struct canvas *canvas, int top)
{
	const int pixels = (int)strlen(rows[0]);
	const int scale = canvas->width >= 2 * pixels + 2 ? 2 : 1;
	const int left = (canvas->width - scale * pixels) / 2;

	for (int y = 0; y < LOGO_HEIGHT; y++)
		for (int x = 0; x < scale * pixels; x++)
			if (rows[y][x / scale] != ' ')
				canvas_put(canvas, left + x, top + y, ' ',
				           rows[y][x / scale] == '#' ? INK_REVERSE : INK_ALARM);
}
