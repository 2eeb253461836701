/* How many columns a terminal gives a character. wcwidth would need a locale that the host may
 * lack. */
#ifndef BASE_WIDTH_H
#define BASE_WIDTH_H

#include <stdint.h>

/* 0 for a mark that joins the character before it, 2 for a wide character, and otherwise 1. What is
 * not printable takes 1, for the '?' in its place. */
int width_of(uint32_t character);

#endif
