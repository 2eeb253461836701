bin_SCRIPTS = src/starshrike-arcade
EXTRA_DIST += src/arcade/starshrike-arcade.in
MOSTLYCLEANFILES += src/starshrike-arcade

# Prints the script. The game's path is quoted for the script, and then for sed.
write_arcade = game=$$(echo starshrike | sed '$(transform)') && \
	game=$$(printf '%s\n' "$(bindir)/$$game$(EXEEXT)" | sed "s/'/'\\\\''/g; s/[\\\\&|]/\\\\&/g") && \
	sed "s|@game[@]|$$game|; s|@version[@]|$(VERSION)|" $(srcdir)/src/arcade/starshrike-arcade.in

src/starshrike-arcade: src/arcade/starshrike-arcade.in Makefile
	$(AM_V_GEN)$(MKDIR_P) src && $(write_arcade) >$@.new && chmod +x $@.new && mv $@.new $@

# Once more, for `make install prefix=...`.
install-exec-hook:
	@$(write_arcade) >"$(DESTDIR)$(bindir)/$$(echo starshrike-arcade | sed '$(transform)')"
