src_libapp_a_SOURCES += \
	src/cli/admin.c src/cli/admin.h \
	src/cli/admin_bans.c src/cli/admin_bans.h \
	src/cli/admin_keys.c src/cli/admin_keys.h \
	src/cli/admin_names.c src/cli/admin_names.h \
	src/cli/admin_scores.c src/cli/admin_scores.h \
	src/cli/admin_visits.c src/cli/admin_visits.h \
	src/cli/answers.c src/cli/answers.h \
	src/cli/combinations.c src/cli/combinations.h \
	src/cli/job.c src/cli/job.h \
	src/cli/options.c src/cli/options.h \
	src/cli/recordings.c src/cli/recordings.h \
	src/cli/reports.c src/cli/reports.h \
	src/cli/simulation.c src/cli/simulation.h \
	src/cli/sources.c src/cli/sources.h \
	src/cli/specs.c src/cli/specs.h \
	src/cli/values.c src/cli/values.h
