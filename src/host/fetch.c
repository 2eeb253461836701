#include "host/fetch.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "recording/lookup.h"
#include "recording/recording.h"
#include "recording/retention.h"

bool fetch_recording(FILE *out, const struct host_options *options, const struct caller *caller)
{
	enum audience audience = AUDIENCE_ANYONE;
	struct error error = {""};
	struct name name;
	struct store store;

	if (isatty(fileno(out))) {
		text_complain("a recording is not text. Leave out -t, and send it to a file: "
		              "ssh HOST recording NAME >FILE");
		host_log(caller, "refused");
		return false;
	}
	host_start_store(options, caller, &store);
	text_copy_safe(name.text, sizeof name.text, caller->request.name.text);

	const int64_t game = lookup_best(&store, &name, &audience, &error);
	host_log(caller, game ? "answered" : "refused");
	if (game == 0) {
		if (error.text[0])
			text_complain("%s", error.text);
		else
			text_complain("there is no recording of a finished game by '%s'",
			              name.text);
		return false;
	}
	if (recording_copy(retention_path(&store, game).text, audience, out, name))
		return true;
	/* main reports a failure to write. */
	if (!ferror(out))
		text_complain("cannot read that recording: %s",
		              errno == EINVAL ? "it is damaged, or newer" : strerror(errno));
	return false;
}
