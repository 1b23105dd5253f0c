SUBDIRS = src tests
dist_man_MANS = man/hairpin.6 man/hairpin-track.5
EXTRA_DIST = bootstrap

dist_man_MANS += man/hairpin-host.7
dist_doc_DATA = man/hairpin.service

bench soak: all
	cd tests && $(MAKE) $(AM_MAKEFLAGS) run-$@

.PHONY: bench soak
