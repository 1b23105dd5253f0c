SUBDIRS = src tests
dist_man_MANS = man/hairpin.6 man/hairpin-host.7 \
	man/hairpin-replay.5 man/hairpin-settings.5 man/hairpin-track.5
EXTRA_DIST = bootstrap man/hairpin.service src/hairpin.bash
completiondir = $(datadir)/bash-completion/completions

# The completion goes by the command's name, and the unit is given the program's real path.
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)' '$(DESTDIR)$(docdir)'
	$(INSTALL_DATA) $(srcdir)/src/hairpin.bash '$(DESTDIR)$(completiondir)/hairpin'
	rm -f '$(DESTDIR)$(docdir)/hairpin.service'
	sed 's|^ExecStart=/usr/local/bin/|ExecStart=$(bindir)/|' $(srcdir)/man/hairpin.service \
		>'$(DESTDIR)$(docdir)/hairpin.service'
	chmod 644 '$(DESTDIR)$(docdir)/hairpin.service'

uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/hairpin' '$(DESTDIR)$(docdir)/hairpin.service'
	rmdir '$(DESTDIR)$(docdir)' 2>/dev/null || :

installcheck-local:
	$(SHELL) $(srcdir)/tests/e2e/installed.sh '$(bindir)' '$(mandir)' '$(docdir)' \
		'$(completiondir)'
	$(SHELL) $(srcdir)/tests/e2e/uninstalled.sh '$(MAKE)'

# A tarball must build without the autotools.
AM_DISTCHECK_CONFIGURE_FLAGS = ACLOCAL=false AUTOCONF=false AUTOHEADER=false AUTOMAKE=false

bench monkey soak: all
	cd tests && $(MAKE) $(AM_MAKEFLAGS) run-$@

fuzz:
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) fuzzing

.PHONY: bench monkey soak fuzz
