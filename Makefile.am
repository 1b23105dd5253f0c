SUBDIRS = src tests
dist_man_MANS = man/hairpin.6 man/hairpin-guide.7 man/hairpin-host.7 man/hairpin-terminals.7 \
	man/hairpin-csv.5 man/hairpin-replay.5 man/hairpin-settings.5 man/hairpin-track.5
EXTRA_DIST = bootstrap man/hairpin.service \
	completion/hairpin.bash completion/hairpin.fish completion/hairpin.zsh
dist_pkgdata_DATA = completion/offers.sh
completiondir = $(datadir)/bash-completion/completions
fishdir = $(datadir)/fish/vendor_completions.d
zshdir = $(datadir)/zsh/site-functions

# Each shell has its own name for a command's completion. These files are given the real paths of
# offers.sh and of the program.
install-data-local:
	put() { \
		$(MKDIR_P) "$(DESTDIR)$$2" && rm -f "$(DESTDIR)$$2/$$3" && \
		sed -e 's|@offers@|$(pkgdatadir)/offers.sh|' \
			-e 's|^ExecStart=/usr/local/bin/|ExecStart=$(bindir)/|' \
			"$(srcdir)/$$1" >"$(DESTDIR)$$2/$$3" && chmod 644 "$(DESTDIR)$$2/$$3"; \
	}; \
	put completion/hairpin.bash '$(completiondir)' hairpin && \
	put completion/hairpin.fish '$(fishdir)' hairpin.fish && \
	put completion/hairpin.zsh '$(zshdir)' _hairpin && \
	put man/hairpin.service '$(docdir)' hairpin.service

uninstall-hook:
	rm -f '$(DESTDIR)$(completiondir)/hairpin' '$(DESTDIR)$(fishdir)/hairpin.fish' \
		'$(DESTDIR)$(zshdir)/_hairpin' '$(DESTDIR)$(docdir)/hairpin.service'
	rmdir '$(DESTDIR)$(docdir)' '$(DESTDIR)$(pkgdatadir)' 2>/dev/null || :

installcheck-local:
	$(SHELL) $(srcdir)/tests/e2e/installed.sh '$(bindir)' '$(mandir)' '$(docdir)' \
		'$(completiondir)' '$(fishdir)' '$(zshdir)'
	$(SHELL) $(srcdir)/tests/e2e/uninstalled.sh '$(MAKE)'

# A tarball must build without the autotools.
AM_DISTCHECK_CONFIGURE_FLAGS = ACLOCAL=false AUTOCONF=false AUTOHEADER=false AUTOMAKE=false

bench monkey soak: all
	cd tests && $(MAKE) $(AM_MAKEFLAGS) run-$@

fuzz:
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) fuzzing

musl:
	$(SHELL) $(srcdir)/tests/ports/musl.sh $(srcdir) ports/musl

qemu: all
	HAIRPIN='$(abs_builddir)/src/hairpin' $(SHELL) $(srcdir)/tests/ports/qemu.sh $(srcdir) ports \
		$(QEMU_TARGETS)

.PHONY: bench monkey soak fuzz musl qemu
