#include "settings/config.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"

bool config_load_shared(struct settings *settings, struct path *path, struct parse_error *error)
{
	const char *given = getenv("XDG_CONFIG_DIRS");
	const char *list = given && *given ? given : "/etc/xdg";

	for (const char *end = strchr(list, '\0'); end > list;) {
		const char *start = end;
		char folder[sizeof path->text];

		while (start > list && start[-1] != ':')
			start--;
		snprintf(folder, sizeof folder, "%.*s", (int)(end - start), start);
		*path = file_path(folder, "", "/starshrike/config");
		/* The XDG specification says to ignore a relative path. */
		if (folder[0] == '/' && !settings_load(settings, path->text, false, error))
			return false;
		end = start - (start > list);
	}
	return true;
}

/* The last line to set this, since that is the one that counts. */
static bool find_line(const struct bytes *text, const char *name, struct entry *found)
{
	struct reader reader;
	struct entry entry;
	struct parse_error unused;
	bool any = false;

	reader_start(&reader, text->data, text->length);
	while (reader_next(&reader, &entry, &unused) != ENTRY_END) {
		if (entry.kind == ENTRY_VALUE &&
		    (reader_is(&entry, name) ||
		     (reader_is(&entry, "colour") && strcmp(name, "color") == 0))) {
			*found = entry;
			any = true;
		}
	}
	return any;
}

static void splice(struct bytes *text, const char *from, const char *to, const char *with)
{
	struct bytes result = {.incomplete = text->incomplete};

	bytes_add(&result, text->data, (size_t)(from - text->data));
	bytes_add_text(&result, with);
	bytes_add(&result, to, (size_t)(text->data + text->length - to));
	bytes_free(text);
	*text = result;
}

static void append_line(struct bytes *text, const char *name, const char *value)
{
	const char *newline = memchr(text->data, '\r', text->length) ? "\r\n" : "\n";
	const char *const parts[] = {name, " = ", value, newline};

	if (!strchr("\r\n", text->data[text->length - 1]))
		bytes_add_text(text, newline);
	for (size_t i = 0; i < COUNT_OF(parts); i++)
		bytes_add_text(text, parts[i]);
}

/* A NULL value turns the line, if there is one, into a comment. */
static void set_line(struct bytes *text, const char *name, const char *value)
{
	struct entry entry;

	if (text->incomplete)
		return;
	if (find_line(text, name, &entry))
		splice(text, value ? entry.value_start : entry.line_start,
		       value ? entry.value_end : entry.line_start, value ? value : "# ");
	else if (value)
		append_line(text, name, value);
}

static void edit(struct bytes *text, const struct settings *before, const struct settings *after)
{
	for (enum setting setting = SETTING_DIFFICULTY; setting < SETTING_COUNT; setting++) {
		const struct setting_value value = settings_value(after, setting);

		if (strcmp(value.text, settings_value(before, setting).text) != 0)
			set_line(text, settings_name((int32_t)setting), value.text);
	}
	for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
		const struct key_list keys = bindings_list(&after->bindings, action);
		const bool chosen = after->bindings.of[action].chosen;

		if (chosen != before->bindings.of[action].chosen ||
		    strcmp(keys.text, bindings_list(&before->bindings, action).text) != 0)
			set_line(text, bindings_setting((int32_t)action),
			         chosen ? keys.text : NULL);
	}
}

static bool read_own(const char *path, struct bytes *text)
{
	struct file_text file;

	if (!file_read(path, SETTINGS_LIMIT, &file) && errno != ENOENT)
		return false;
	bytes_add(text, file.data, file.length);
	if (file.length == 0)
		bytes_add_text(text, "# Starshrike settings; see starshrike-config(5).\n");
	free(file.data);
	return true;
}

/* Another window, or an editor, may have changed the file since it was read. */
static bool would_load(const struct bytes *text, struct parse_error *error)
{
	struct settings settings;
	struct reader reader;

	settings_default(&settings);
	reader_start(&reader, text->data, text->length);
	if (text->length > SETTINGS_LIMIT)
		return READER_FAIL(error, 0, "it would be over the limit of %d KiB",
		                   SETTINGS_LIMIT / 1024);
	return settings_parse(&settings, &reader, error);
}

static bool write_own(const char *path, const struct bytes *text, struct parse_error *error)
{
	if (text->incomplete)
		return READER_FAIL(error, 0, "%s", strerror(ENOMEM));
	if (!would_load(text, error))
		return false;
	return (file_make_folder(file_folder(path).text) &&
	        file_replace(path, (struct file_text){text->data, text->length})) ||
	       READER_FAIL(error, 0, "%s", file_cause(errno));
}

bool config_remember(const struct settings *before, const struct settings *after,
                     struct parse_error *error)
{
	struct bytes text = {0};

	if (!after->file.text[0])
		return READER_FAIL(error, 0, "there is nowhere to keep it");
	if (!read_own(after->file.text, &text))
		return READER_FAIL(error, 0, "%s", file_cause(errno));
	edit(&text, before, after);
	const bool kept = write_own(after->file.text, &text, error);
	bytes_free(&text);
	return kept;
}
