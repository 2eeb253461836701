#include "base/document.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Bounded, so that repeated damage cannot fill a disk. */
static const char aside_numbers[] = "123456789";

struct document document_open(const char *folder, const struct format *format, bool create,
                              struct error *error)
{
	struct document document = {.format = format,
	                            .path = file_path(folder, "/", format->file),
	                            .error = error,
	                            .lock = -1,
	                            .lock_error = ENOENT,
	                            .obstacle = file_path(folder, "", "")};

	if (!document.path.text[0] || !create)
		return document;
	if (file_make_folder(folder)) {
		document.obstacle = file_path(document.path.text, "", ".lock");
		document.lock = file_lock(document.obstacle.text);
	}
	document.lock_error = errno;
	return document;
}

void document_close(struct document *document)
{
	if (document->lock >= 0)
		close(document->lock);
	document->lock = -1;
}

bool document_write(struct document *document, const void *record)
{
	struct file_text text = {0};
	FILE *out = document->lock >= 0 ? open_memstream(&text.data, &text.length) : NULL;
	bool written = false;

	if (out) {
		document->format->print(out, record);
		const bool printed = !ferror(out);
		written = fclose(out) == 0 && printed && file_replace(document->path.text, text);
	}
	if (!document->path.text[0])
		error_set(document->error, "Could not keep %s: HOME is not set",
		          document->format->what);
	else if (!written)
		error_set(document->error, "Could not keep %s: %s (%s)", document->format->what,
		          file_cause(document->lock >= 0 ? errno : document->lock_error),
		          document->lock >= 0 ? document->path.text : document->obstacle.text);
	free(text.data);
	return written;
}

/* Copies first and only then changes the original, so that a crash in between loses nothing. */
static enum load set_aside(struct document *document, struct file_text text,
                           const struct parse_error *parse_error)
{
	const struct format *format = document->format;
	const char *path = document->path.text;

	for (const char *number = aside_numbers; *number && document->lock >= 0; number++) {
		const struct path aside =
			file_path(path, ".damaged-", (const char[]){*number, '\0'});

		if (access(aside.text, F_OK) == 0)
			continue;
		if (!file_replace(aside.text, text))
			break;
		if (!file_remove(path)) {
			unlink(aside.text);
			break;
		}
		error_set(document->error,
		          "Found damage in %s, and set the file aside as %s (line %d: %s)",
		          format->what, aside.text, parse_error->line, parse_error->cause);
		return LOAD_NOTHING;
	}
	error_set(document->error, "Found damage in %s, and left the file as it is (%s:%d: %s)",
	          format->what, path, parse_error->line, parse_error->cause);
	return LOAD_UNTOUCHABLE;
}

enum load document_load(struct document *document, void *record)
{
	const struct format *format = document->format;
	const char *path = document->path.text;
	struct parse_error parse_error = {0};
	struct file_text text;
	struct reader reader;
	enum load result = LOAD_DONE;

	if (!file_read(path, format->limit, &text)) {
		if (errno == ENOENT || errno == ENOTDIR)
			return LOAD_NOTHING;
		if (errno == EFBIG)
			error_set(document->error,
			          "Left %s alone: the file is over the limit of %zu KiB (%s)",
			          format->what, format->limit / 1024, path);
		else
			error_set(document->error, "Could not read %s: %s (%s)", format->what,
			          file_cause(errno), path);
		return LOAD_UNTOUCHABLE;
	}
	reader_start(&reader, text.data, text.length);
	const enum verdict verdict = format->parse(&reader, record, &parse_error);
	if (verdict == VERDICT_NEWER || verdict == VERDICT_NO_MEMORY) {
		error_set(document->error, "Left %s alone: %s (%s)", format->what,
		          parse_error.cause, path);
		result = LOAD_UNTOUCHABLE;
	} else if (verdict == VERDICT_DAMAGED) {
		result = set_aside(document, text, &parse_error);
	}
	free(text.data);
	return result;
}
