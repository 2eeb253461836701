#include "saves/outline.h"

#include <stdlib.h>
#include <string.h>

/* Returns the new line, or NULL. */
static struct line *insert(struct outline *outline, struct line **at, enum entry_kind kind,
                           int number, const char *name, const char *value)
{
	const size_t size = strlen(value) + 1;
	struct line *line = malloc(sizeof *line + size);

	if (!line) {
		outline->incomplete = true;
		return NULL;
	}
	line->next = *at;
	line->kind = kind;
	line->number = number;
	text_copy_safe(line->name, sizeof line->name, name);
	memcpy(line->value, value, size);
	return *at = line;
}

bool outline_read(struct outline *outline, struct reader *reader, struct parse_error *error)
{
	struct entry entry = {.kind = ENTRY_SECTION};

	*outline = (struct outline){.start = NULL};
	for (struct line **end = &outline->start; entry.kind != ENTRY_MALFORMED;
	     end = &(*end)->next) {
		/* The end of the file is a line too, so that it has a number. */
		if (!insert(outline, end, entry.kind, entry.line, entry.name, entry.value))
			return false;
		if (entry.kind == ENTRY_END)
			return true;
		reader_next(reader, &entry, error);
	}
	return false;
}

void outline_free(struct outline *outline)
{
	while (outline->start) {
		struct line *rest = outline->start->next;

		free(outline->start);
		outline->start = rest;
	}
}

struct line *outline_section(const struct line *after, const char *name)
{
	struct line *line = after ? after->next : NULL;

	while (line && (line->kind != ENTRY_SECTION || strcmp(line->name, name) != 0))
		line = line->next;
	return line;
}

const char *outline_value(const struct line *section, const char *name)
{
	for (const struct line *line = section; line && line->next->kind == ENTRY_VALUE;
	     line = line->next)
		if (strcmp(line->next->name, name) == 0)
			return line->next->value;
	return NULL;
}

bool outline_is(const struct line *section, const char *name, const char *word)
{
	const char *value = outline_value(section, name);

	return value && text_same_word(value, word);
}

struct line *outline_add_section(struct outline *outline, struct line *before, const char *name)
{
	struct line **at = &outline->start;

	if (!before)
		return NULL;
	while (*at != before)
		at = &(*at)->next;
	return insert(outline, at, ENTRY_SECTION, before->number, name, "");
}

void outline_add(struct outline *outline, struct line *section, const char *name, const char *value)
{
	if (section && value)
		insert(outline, &section->next, ENTRY_VALUE, section->number, name, value);
}

void outline_remove(struct line *section, const char *name)
{
	for (struct line *line = section; line && line->next->kind == ENTRY_VALUE;
	     line = line->next) {
		struct line *found = line->next;

		if (strcmp(found->name, name) == 0) {
			line->next = found->next;
			free(found);
			return;
		}
	}
}
