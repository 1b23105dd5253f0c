SUBDIRS = src tests
dist_man_MANS = man/hairpin.6 man/hairpin-host.7 \
	man/hairpin-replay.5 man/hairpin-settings.5 man/hairpin-track.5
dist_doc_DATA = man/hairpin.service
EXTRA_DIST = bootstrap

bench soak: all
	cd tests && $(MAKE) $(AM_MAKEFLAGS) run-$@

fuzz:
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) fuzzing

.PHONY: bench soak fuzz
