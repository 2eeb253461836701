/* The lines of an asciicast, version 2. Text must be valid UTF-8. Failures are left in ferror. */
#ifndef CAST_ASCIICAST_H
#define CAST_ASCIICAST_H

#include <stdint.h>
#include <stdio.h>

void asciicast_header(FILE *out, int32_t width, int32_t height, const char *title);
/* Ticks count from the cast's start. */
void asciicast_output(FILE *out, int32_t tick, const char *data, size_t length);
void asciicast_marker(FILE *out, int32_t tick, const char *label);

#endif
