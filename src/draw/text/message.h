/* A line for the foot of the screen. */
#ifndef DRAW_TEXT_MESSAGE_H
#define DRAW_TEXT_MESSAGE_H

#include "base/text.h"
#include "term/canvas.h"

struct message {
	char text[200];
	enum ink ink;
};

#define MESSAGE(message, colour, ...)                                                              \
	((message).ink = (colour), text_format((message).text, sizeof(message).text, __VA_ARGS__))

#endif
