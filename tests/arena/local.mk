tests_run_SOURCES +=
