AM_CPPFLAGS = $(PROJECT_CPPFLAGS) $(CURSES_CFLAGS) $(CJSON_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)

bin_PROGRAMS = hairpin
hairpin_SOURCES = app/main.c
hairpin_LDADD = libhairpin.a $(CURSES_LIBS) $(CJSON_LIBS)

noinst_LIBRARIES = libhairpin.a
nodist_libhairpin_a_SOURCES = tracks/texts.c
libhairpin_a_SOURCES = \
	base/buffer.c base/buffer.h \
	base/error.c base/error.h \
	base/hash.c base/hash.h \
	base/lines.c base/lines.h \
	base/memory.c base/memory.h \
	base/names.c base/names.h \
	base/number.c base/number.h \
	base/rng.c base/rng.h \
	base/scalar.h \
	base/text.c base/text.h \
	base/trig.c base/trig.h \
	base/vec.h \
	base/vec3.h \
	physics/body.c physics/body.h \
	physics/car.c \
	physics/collide.c physics/collide.h \
	physics/controls.h \
	physics/friction.c physics/friction.h \
	physics/plane.c physics/plane.h \
	physics/power.c \
	physics/puck.c \
	physics/ship.c \
	physics/situation.h \
	physics/surface.c physics/surface.h \
	physics/torus.h \
	physics/tyres.c physics/tyres.h \
	physics/vehicle.c physics/vehicle.h \
	race/airway.c race/airway.h \
	race/barriers.c race/barriers.h \
	race/corners.c race/corners.h \
	race/cup.c race/cup.h \
	race/curve.c race/curve.h \
	race/faults.c race/faults.h \
	race/ghost.c race/ghost.h \
	race/golf_course.c race/golf_course.h \
	race/golf_map.c race/golf_map.h \
	race/golf_round.c race/golf_round.h \
	race/golf_shot.c race/golf_shot.h \
	race/ground.c race/ground.h \
	race/land.c race/land.h \
	race/layout.c race/layout.h \
	race/plan.c race/plan.h \
	race/playback.c race/playback.h \
	race/progress.c race/progress.h \
	race/race.c race/race.h \
	race/recording.c race/recording.h \
	race/standings.c race/standings.h \
	race/track.c race/track.h \
	race/trial.c race/trial.h \
	bot/advice.c bot/advice.h \
	bot/aim.c bot/aim.h \
	bot/driver.c bot/driver.h \
	bot/field.c bot/field.h \
	bot/golfer.c bot/golfer.h \
	bot/line.c bot/line.h \
	bot/pilot.c bot/pilot.h \
	bot/traffic.c bot/traffic.h \
	format/board.c format/board.h \
	format/catalogue.c format/catalogue.h \
	format/cells.c format/cells.h \
	format/centreline.c format/centreline.h \
	format/circuit.c format/circuit.h \
	format/codec.c format/codec.h \
	format/columns.c format/columns.h \
	format/conf.c format/conf.h \
	format/csv.c format/csv.h \
	format/cupfile.c format/cupfile.h \
	format/daily.c format/daily.h \
	format/digest.c format/digest.h \
	format/envelope.c format/envelope.h \
	format/geojson.h \
	format/golffile.c format/golffile.h \
	format/message.c format/message.h \
	format/outline.c format/outline.h \
	format/pack.c format/pack.h \
	format/replayfile.c format/replayfile.h \
	format/roundfile.c format/roundfile.h \
	format/script.c format/script.h \
	format/snapshot.c format/snapshot.h \
	format/strands.c format/strands.h \
	format/trackfile.c format/trackfile.h \
	format/trackwords.c format/trackwords.h \
	format/trackwrite.c format/trackwrite.h \
	workshop/dress.c workshop/dress.h \
	workshop/features.c workshop/features.h \
	workshop/fit.c workshop/fit.h \
	workshop/generate.c workshop/generate.h \
	workshop/import.c workshop/import.h \
	workshop/inspect.c workshop/inspect.h \
	workshop/medals.c workshop/medals.h \
	workshop/nearby.c workshop/nearby.h \
	workshop/relax.c workshop/relax.h \
	workshop/ring.c workshop/ring.h \
	workshop/sketch.c workshop/sketch.h \
	workshop/trace.c workshop/trace.h \
	input/bindings.c input/bindings.h \
	input/cadence.c input/cadence.h \
	input/decoder.c input/decoder.h \
	input/driving_keys.c input/driving_keys.h \
	input/key_advice.c input/key_advice.h \
	input/event.h \
	input/keyname.c input/keyname.h \
	input/layouts.c input/layouts.h \
	input/pad.c input/pad.h \
	input/sequence.c input/sequence.h \
	input/stick.c input/stick.h \
	input/timers.c input/timers.h \
	view/backdrop.c view/backdrop.h \
	view/bar.c view/bar.h \
	view/camera.c view/camera.h \
	view/canvas.c view/canvas.h \
	view/chart.c view/chart.h \
	view/dots.c view/dots.h \
	view/drive_scene.c view/drive_scene.h \
	view/effects.c view/effects.h \
	view/flight_hud.c view/flight_hud.h \
	view/flight_scene.c view/flight_scene.h \
	view/golf_ground.c view/golf_ground.h \
	view/golf_scene.c view/golf_scene.h \
	view/horizon.c view/horizon.h \
	view/hud.c view/hud.h \
	view/label.c view/label.h \
	view/lettering.c view/lettering.h \
	view/linework.c view/linework.h \
	view/look.h \
	view/materials.c view/materials.h \
	view/models.c view/models.h \
	view/overview.c view/overview.h \
	view/palette.c view/palette.h \
	view/panel.c view/panel.h \
	view/pictures.c view/pictures.h \
	view/podium.c view/podium.h \
	view/preview.c view/preview.h \
	view/race_scene.c view/race_scene.h \
	view/raster.c view/raster.h \
	view/scenery.c view/scenery.h \
	view/scorecard.c view/scorecard.h \
	view/sprite.c view/sprite.h \
	view/terrain.c view/terrain.h \
	view/trail.c view/trail.h \
	view/trial_hud.c view/trial_hud.h \
	os/clock.c os/clock.h \
	os/daemon.c os/daemon.h \
	os/environment.h \
	os/errand.c os/errand.h \
	os/file.c os/file.h \
	os/folder.c os/folder.h \
	os/path.c os/path.h \
	os/save.c os/save.h \
	os/socket.c os/socket.h \
	os/stamp.c os/stamp.h \
	store/bests.c store/bests.h \
	store/boards.c store/boards.h \
	store/cups.c store/cups.h \
	store/guests.c store/guests.h \
	store/laps.c store/laps.h \
	store/own_tracks.c store/own_tracks.h \
	store/prefs.c store/prefs.h \
	store/records.c store/records.h \
	store/replays.c store/replays.h \
	store/rounds.c store/rounds.h \
	store/shelf.c store/shelf.h \
	store/store.c store/store.h \
	net/channel.c net/channel.h \
	net/client.c net/client.h \
	net/courses.c net/courses.h \
	net/dial.c net/dial.h \
	net/heat.c net/heat.h \
	net/lap_trace.c net/lap_trace.h \
	net/member.c net/member.h \
	net/peer.c net/peer.h \
	net/requests.c net/requests.h \
	net/room.c net/room.h \
	net/serve.c net/serve.h \
	net/server.c net/server.h \
	term/link.c term/link.h \
	term/modes.c term/modes.h \
	term/pace.c term/pace.h \
	term/painter.c term/painter.h \
	term/route.c term/route.h \
	term/shedding.c term/shedding.h \
	term/signals.c term/signals.h \
	term/slide.c term/slide.h \
	term/terminal.c term/terminal.h \
	term/terminfo.c term/terminfo.h \
	term/thrift.c term/thrift.h \
	term/tty.c term/tty.h \
	app/app.c app/app.h \
	app/cockpit.c app/cockpit.h \
	app/command_cup.c \
	app/command_drive.c \
	app/command_join.c \
	app/command_keys.c \
	app/command_kiosk.c \
	app/command_line.c app/command_line.h \
	app/command_puck.c \
	app/command_race.c \
	app/command_records.c \
	app/command_replay.c \
	app/command_serve.c \
	app/command_sim.c \
	app/command_track.c \
	app/command_trial.c \
	app/commands.c app/commands.h \
	app/entry.c app/entry.h \
	app/golf_aim.c app/golf_aim.h \
	app/golf_play.c app/golf_play.h \
	app/hands.c app/hands.h \
	app/headless.c app/headless.h \
	app/heat_sheet.c app/heat_sheet.h \
	app/help.h \
	app/keeper.c app/keeper.h \
	app/key_labels.c app/key_labels.h \
	app/launch.h \
	app/loop.c app/loop.h \
	app/online.c app/online.h \
	app/options.c app/options.h \
	app/origin.c app/origin.h \
	app/outputs.c app/outputs.h \
	app/porter.c app/porter.h \
	app/screen_ask.c \
	app/screen_board.c \
	app/screen_confirm.c \
	app/screen_cup.c \
	app/screen_drive.c \
	app/screen_driving_keys.c \
	app/screen_flight.c \
	app/screen_golf.c \
	app/screen_golf_replay.c \
	app/screen_golf_setup.c \
	app/screen_heat.c \
	app/screen_help.c \
	app/screen_library.c \
	app/screen_lobby.c \
	app/screen_pause.c \
	app/screen_race.c \
	app/screen_rebind.c \
	app/screen_replay.c \
	app/screen_results.c \
	app/screen_rooms.c \
	app/screen_sandbox.c \
	app/screen_settings.c \
	app/screen_setup.c \
	app/screen_title.c \
	app/screens.c app/screens.h \
	app/screens_replays.c \
	app/session.c app/session.h \
	app/settings.c app/settings.h \
	app/settings_keys.c app/settings_keys.h \
	app/sheets.c app/sheets.h \
	app/telemetry.c app/telemetry.h \
	app/track_sheet.c app/track_sheet.h \
	app/transport.c app/transport.h \
	app/watch.c app/watch.h \
	tracks/builtin.c tracks/builtin.h

if HAVE_CJSON
libhairpin_a_SOURCES += format/geojson.c
else
libhairpin_a_SOURCES += format/geojson_absent.c
endif

# By kind, and in the order that the menus offer them.
TRACKS = \
	tracks/meadow.track \
	tracks/doughnut.track \
	tracks/seaside.track \
	tracks/orbit.track \
	tracks/eight.track \
	tracks/dustbowl.track \
	tracks/pinball.track \
	tracks/timber.track \
	tracks/glacier.track \
	tracks/downtown.track \
	tracks/slingshot.track \
	tracks/caldera.track \
	tracks/air/valley.track \
	tracks/air/canyon.track \
	tracks/air/summit.track \
	tracks/golf/links.golf

tracks/texts.c: tracks/embed.sh $(TRACKS) Makefile
	$(AM_V_GEN)$(MKDIR_P) tracks && \
	(cd $(srcdir) && $(SHELL) tracks/embed.sh $(TRACKS)) >$@.tmp && mv $@.tmp $@

CLEANFILES = tracks/texts.c
EXTRA_DIST = README tracks/embed.sh $(TRACKS)
