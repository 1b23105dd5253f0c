AM_CPPFLAGS = $(PROJECT_CPPFLAGS) $(CURSES_CFLAGS) $(CJSON_CFLAGS) $(EXPAT_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)

bin_PROGRAMS = hairpin
hairpin_SOURCES = main.c
hairpin_LDADD = libhairpin.a $(CURSES_LIBS) $(CJSON_LIBS) $(EXPAT_LIBS)

noinst_LIBRARIES = libhairpin.a
nodist_libhairpin_a_SOURCES = career/texts.c track/texts.c
libhairpin_a_SOURCES = \
	app/app.c app/app.h \
	app/cockpit.c app/cockpit.h \
	app/confirm_screen.c app/confirm_screen.h \
	app/driving_keys_screen.c app/driving_keys_screen.h \
	app/help_screen.c app/help_screen.h \
	app/key_labels.c app/key_labels.h \
	app/loop.c app/loop.h \
	app/menu.c app/menu.h \
	app/pair.c app/pair.h \
	app/pause_screen.c app/pause_screen.h \
	app/player.c app/player.h \
	app/prompt_screen.c app/prompt_screen.h \
	app/rebind_screen.c app/rebind_screen.h \
	app/record_saver.c app/record_saver.h \
	app/screen.h \
	app/settings.c app/settings.h \
	app/settings_keys.c app/settings_keys.h \
	app/settings_screen.c app/settings_screen.h \
	app/telemetry.c app/telemetry.h \
	app/text_field.c app/text_field.h \
	base/buffer.c base/buffer.h \
	base/codec.c base/codec.h \
	base/conf.c base/conf.h \
	base/csv.c base/csv.h \
	base/decode.c base/decode.h \
	base/digest.c base/digest.h \
	base/error.c base/error.h \
	base/hash.c base/hash.h \
	base/lines.c base/lines.h \
	base/memory.c base/memory.h \
	base/names.c base/names.h \
	base/number.c base/number.h \
	base/pack.c base/pack.h \
	base/rng.c base/rng.h \
	base/scalar.h \
	base/text.c base/text.h \
	base/trig.c base/trig.h \
	base/vec.h \
	base/vec3.h \
	base/version.c base/version.h \
	boards/board.c boards/board.h \
	boards/board_ghost.c boards/board_ghost.h \
	boards/board_id.c boards/board_id.h \
	boards/board_store.c boards/board_store.h \
	boards/lap_claim.c boards/lap_claim.h \
	boards/outbox.c boards/outbox.h \
	boards/ranking.c boards/ranking.h \
	boards/roll.c boards/roll.h \
	boards/seal.c boards/seal.h \
	bot/advice.c bot/advice.h \
	bot/aim.c bot/aim.h \
	bot/bends.c bot/bends.h \
	bot/drifter.c bot/drifter.h \
	bot/driver.c bot/driver.h \
	bot/field.c bot/field.h \
	bot/item_play.c bot/item_play.h \
	bot/jumps.c bot/jumps.h \
	bot/line.c bot/line.h \
	bot/pilot.c bot/pilot.h \
	bot/rivals.c bot/rivals.h \
	bot/tactics.c bot/tactics.h \
	bot/traffic.c bot/traffic.h \
	career/career.c career/career.h \
	career/careerfile.c career/careerfile.h \
	career/coach.c career/coach.h \
	career/deeds.c career/deeds.h \
	career/events.c career/events.h \
	career/goals.c career/goals.h \
	cli/argument_checks.c cli/argument_checks.h \
	cli/arguments.c cli/arguments.h \
	cli/command.h \
	cli/grid.c cli/grid.h \
	cli/headless.c cli/headless.h \
	cli/host_command.c \
	cli/key_script.c cli/key_script.h \
	cli/race_setup.c cli/race_setup.h \
	cli/serve_command.c \
	cli/sim_command.c \
	cli/track_command.c \
	cli/track_report.c cli/track_report.h \
	cli/track_source.c cli/track_source.h \
	editor/demonstration.c editor/demonstration.h \
	editor/document.c editor/document.h \
	editor/edits.c editor/edits.h \
	editor/freehand.c editor/freehand.h \
	editor/history.c editor/history.h \
	editor/properties.c editor/properties.h \
	editor/rewrite.c editor/rewrite.h \
	editor/script.c editor/script.h \
	editor/spots.c editor/spots.h \
	editor/templates.c editor/templates.h \
	editor/things.c editor/things.h \
	gfx/canvas.c gfx/canvas.h \
	gfx/colour.c gfx/colour.h \
	gfx/dots.c gfx/dots.h \
	gfx/fitter.c gfx/fitter.h \
	gfx/look.h \
	gfx/pixels.c gfx/pixels.h \
	gfx/raster.c gfx/raster.h \
	gfx/spans.c gfx/spans.h \
	gfx/split.c gfx/split.h \
	gfx/tile.c gfx/tile.h \
	golf/golf_course.c golf/golf_course.h \
	golf/golf_map.c golf/golf_map.h \
	golf/golf_round.c golf/golf_round.h \
	golf/golf_shot.c golf/golf_shot.h \
	golf/golfer.c golf/golfer.h \
	golf/golffile.c golf/golffile.h \
	golf/roundfile.c golf/roundfile.h \
	host/ban.c host/ban.h \
	host/host_settings.c host/host_settings.h \
	host/host_socket.c host/host_socket.h \
	host/person.c host/person.h \
	input/bindings.c input/bindings.h \
	input/cadence.c input/cadence.h \
	input/decoder.c input/decoder.h \
	input/driving_keys.c input/driving_keys.h \
	input/event.h \
	input/key_advice.c input/key_advice.h \
	input/keyname.c input/keyname.h \
	input/lane.c input/lane.h \
	input/layouts.c input/layouts.h \
	input/pad.c input/pad.h \
	input/pair_keys.c input/pair_keys.h \
	input/sequence.c input/sequence.h \
	input/stick.c input/stick.h \
	input/taps.c input/taps.h \
	input/timers.c input/timers.h \
	items/arena.c items/arena.h \
	items/boxes.c items/boxes.h \
	items/draw.c items/draw.h \
	items/item.c items/item.h \
	items/item_state.c items/item_state.h \
	items/items.c items/items.h \
	items/oil.c items/oil.h \
	items/shield.c \
	items/shot.c items/shot.h \
	items/tow.c items/tow.h \
	items/turbo.c \
	items/wave.c items/wave.h \
	modes/boards/arrival_screen.c modes/boards/arrival_screen.h \
	modes/boards/board_picture.c modes/boards/board_picture.h \
	modes/boards/boards_command.c \
	modes/boards/leaderboard_screen.c modes/boards/leaderboard_screen.h \
	modes/career/attempt.c modes/career/attempt.h \
	modes/career/attempt_hud.c modes/career/attempt_hud.h \
	modes/career/attempt_results.c modes/career/attempt_results.h \
	modes/career/briefing.c modes/career/briefing.h \
	modes/career/card.c modes/career/card.h \
	modes/career/career_command.c \
	modes/career/career_labels.c modes/career/career_labels.h \
	modes/career/emblems.c modes/career/emblems.h \
	modes/career/event_setup.c modes/career/event_setup.h \
	modes/career/map_picture.c modes/career/map_picture.h \
	modes/career/map_screen.c modes/career/map_screen.h \
	modes/career/own_career.c modes/career/own_career.h \
	modes/career/prompts.c modes/career/prompts.h \
	modes/career/start_card_screen.c modes/career/start_card_screen.h \
	modes/career/trophy_screen.c modes/career/trophy_screen.h \
	modes/career/view_choice_screen.c modes/career/view_choice_screen.h \
	modes/commands.c modes/commands.h \
	modes/drive/drive_command.c \
	modes/drive/drive_screen.c modes/drive/drive_screen.h \
	modes/drive/flight_screen.c modes/drive/flight_screen.h \
	modes/drive/free_drive.h \
	modes/drive/sandbox_screen.c modes/drive/sandbox_screen.h \
	modes/editor/edit_command.c \
	modes/editor/edit_sheets.c modes/editor/edit_sheets.h \
	modes/editor/editor_actions.c modes/editor/editor_actions.h \
	modes/editor/editor_bars.c modes/editor/editor_bars.h \
	modes/editor/editor_file.c modes/editor/editor_file.h \
	modes/editor/editor_mouse.c modes/editor/editor_mouse.h \
	modes/editor/editor_screen.c modes/editor/editor_screen.h \
	modes/editor/opening.c modes/editor/opening.h \
	modes/editor/saving.c modes/editor/saving.h \
	modes/editor/sheet_screen.c modes/editor/sheet_screen.h \
	modes/editor/test_drive.c modes/editor/test_drive.h \
	modes/editor/workbench.c modes/editor/workbench.h \
	modes/golf/golf_aim.c modes/golf/golf_aim.h \
	modes/golf/golf_command.c \
	modes/golf/golf_play.c modes/golf/golf_play.h \
	modes/golf/golf_screen.c modes/golf/golf_screen.h \
	modes/golf/golf_setup_screen.c modes/golf/golf_setup_screen.h \
	modes/golf/golf_viewer.c modes/golf/golf_viewer.h \
	modes/library/library_screen.c modes/library/library_screen.h \
	modes/library/records_command.c \
	modes/library/replay_command.c \
	modes/menu/keys_command.c \
	modes/menu/settings_command.c \
	modes/menu/title_screen.c modes/menu/title_screen.h \
	modes/online/alerts.c modes/online/alerts.h \
	modes/online/board_screen.c modes/online/board_screen.h \
	modes/online/chat_log.c modes/online/chat_log.h \
	modes/online/chat_screen.c modes/online/chat_screen.h \
	modes/online/heat_results.c modes/online/heat_results.h \
	modes/online/heat_screen.c modes/online/heat_screen.h \
	modes/online/join_command.c \
	modes/online/kiosk_command.c \
	modes/online/lobby_rows.c modes/online/lobby_rows.h \
	modes/online/lobby_screen.c modes/online/lobby_screen.h \
	modes/online/online.c modes/online/online.h \
	modes/online/player_list.c modes/online/player_list.h \
	modes/online/rooms_screen.c modes/online/rooms_screen.h \
	modes/online/server_news.c modes/online/server_news.h \
	modes/online/voting.c modes/online/voting.h \
	modes/online/welcome.c modes/online/welcome.h \
	modes/race/catalogue.c modes/race/catalogue.h \
	modes/race/cup_command.c \
	modes/race/cup_screen.c modes/race/cup_screen.h \
	modes/race/garage.c modes/race/garage.h \
	modes/race/hot_reload.c modes/race/hot_reload.h \
	modes/race/lap_post.c modes/race/lap_post.h \
	modes/race/pair_grid.c modes/race/pair_grid.h \
	modes/race/pair_race.c modes/race/pair_race.h \
	modes/race/personal_best.c modes/race/personal_best.h \
	modes/race/quick_race_command.c \
	modes/race/race_command.c \
	modes/race/race_screen.c modes/race/race_screen.h \
	modes/race/result_tables.c modes/race/result_tables.h \
	modes/race/results_screen.c modes/race/results_screen.h \
	modes/race/session.c modes/race/session.h \
	modes/race/setup_rows.c modes/race/setup_rows.h \
	modes/race/setup_screen.c modes/race/setup_screen.h \
	modes/race/track_picker.c modes/race/track_picker.h \
	modes/race/trial_board.c modes/race/trial_board.h \
	modes/race/trial_command.c \
	modes/viewer/race_viewer.c modes/viewer/race_viewer.h \
	modes/viewer/replay_saving.c modes/viewer/replay_saving.h \
	modes/viewer/transport.c modes/viewer/transport.h \
	net/board_messages.c net/board_messages.h \
	net/board_news.c net/board_news.h \
	net/channel.c net/channel.h \
	net/client.c net/client.h \
	net/dial.c net/dial.h \
	net/host_tracks.c net/host_tracks.h \
	net/message.c net/message.h \
	net/message_kind.h \
	net/order.c net/order.h \
	net/snapshot.c net/snapshot.h \
	net/vote.c net/vote.h \
	os/clock.c os/clock.h \
	os/daemon.c os/daemon.h \
	os/environment.h \
	os/file.c os/file.h \
	os/folder.c os/folder.h \
	os/job_queue.c os/job_queue.h \
	os/path.c os/path.h \
	os/process.c os/process.h \
	os/save.c os/save.h \
	os/socket.c os/socket.h \
	os/tcp_queue.c os/tcp_queue.h \
	os/worker.c os/worker.h \
	physics/body.c physics/body.h \
	physics/car.c \
	physics/chassis.c physics/chassis.h \
	physics/collide.c physics/collide.h \
	physics/controls.h \
	physics/drift.c physics/drift.h \
	physics/formula.c \
	physics/friction.c physics/friction.h \
	physics/jump.c physics/jump.h \
	physics/kart.c \
	physics/launch.h \
	physics/motion.c physics/motion.h \
	physics/plane.c physics/plane.h \
	physics/power.c \
	physics/puck.c \
	physics/rally.c \
	physics/ratings.c physics/ratings.h \
	physics/ship.c \
	physics/situation.h \
	physics/surface.c physics/surface.h \
	physics/torus.h \
	physics/tyres.c physics/tyres.h \
	physics/vehicle.c physics/vehicle.h \
	playground/cones.c playground/cones.h \
	playground/feats.c playground/feats.h \
	playground/playground.c playground/playground.h \
	playground/site.c playground/site.h \
	race/barriers.c race/barriers.h \
	race/charging.c race/charging.h \
	race/checkpoint.c race/checkpoint.h \
	race/cup.c race/cup.h \
	race/cupfile.c race/cupfile.h \
	race/drift_race.c race/drift_race.h \
	race/drift_score.c race/drift_score.h \
	race/format_rules.c race/format_rules.h \
	race/knockout.c race/knockout.h \
	race/progress.c race/progress.h \
	race/race.c race/race.h \
	race/race_spec.c race/race_spec.h \
	race/result.c race/result.h \
	race/standings.c race/standings.h \
	race/state.h \
	race/vans.c race/vans.h \
	replay/envelope.c replay/envelope.h \
	replay/ghost.c replay/ghost.h \
	replay/item_log.c replay/item_log.h \
	replay/playback.c replay/playback.h \
	replay/recording.c replay/recording.h \
	replay/replayfile.c replay/replayfile.h \
	replay/scores.c replay/scores.h \
	replay/stunts.c replay/stunts.h \
	replay/trial.c replay/trial.h \
	server/ballot.c server/ballot.h \
	server/board_answers.c server/board_answers.h \
	server/board_entries.c server/board_entries.h \
	server/board_job.h \
	server/board_requests.c server/board_requests.h \
	server/chat.c server/chat.h \
	server/course.c server/course.h \
	server/heat.c server/heat.h \
	server/lap_trace.c server/lap_trace.h \
	server/leaderboards.c server/leaderboards.h \
	server/loader.c server/loader.h \
	server/member.c server/member.h \
	server/orders.c server/orders.h \
	server/peer.c server/peer.h \
	server/room.c server/room.h \
	server/rooms.c server/rooms.h \
	server/serve.c server/serve.h \
	server/server.c server/server.h \
	server/tap_queue.c server/tap_queue.h \
	store/bests.c store/bests.h \
	store/careers.c store/careers.h \
	store/cups.c store/cups.h \
	store/drafts.c store/drafts.h \
	store/guests.c store/guests.h \
	store/laps.c store/laps.h \
	store/locked_dir.c store/locked_dir.h \
	store/own_tracks.c store/own_tracks.h \
	store/prefs.c store/prefs.h \
	store/records.c store/records.h \
	store/replays.c store/replays.h \
	store/rounds.c store/rounds.h \
	store/store.c store/store.h \
	term/link.c term/link.h \
	term/modes.c term/modes.h \
	term/multiplexer.c term/multiplexer.h \
	term/pace.c term/pace.h \
	term/painter.c term/painter.h \
	term/route.c term/route.h \
	term/send_queue.c term/send_queue.h \
	term/sgr_filter.c term/sgr_filter.h \
	term/signals.c term/signals.h \
	term/slide.c term/slide.h \
	term/sweep.c term/sweep.h \
	term/terminal.c term/terminal.h \
	term/terminfo.c term/terminfo.h \
	term/tolerance.c term/tolerance.h \
	term/tty.c term/tty.h \
	track/airway.c track/airway.h \
	track/bridges.c track/bridges.h \
	track/builtin.c track/builtin.h \
	track/corners.c track/corners.h \
	track/curve.c track/curve.h \
	track/daily.c track/daily.h \
	track/faults.c track/faults.h \
	track/fittings.c track/fittings.h \
	track/ground.c track/ground.h \
	track/hills.c track/hills.h \
	track/land.c track/land.h \
	track/layout.c track/layout.h \
	track/leap.c track/leap.h \
	track/plan.c track/plan.h \
	track/ranges.h \
	track/reverse.c track/reverse.h \
	track/track.c track/track.h \
	track/trackfile.c track/trackfile.h \
	track/trackwords.c track/trackwords.h \
	track/trackwrite.c track/trackwrite.h \
	ui/bar.c ui/bar.h \
	ui/fonts.c ui/fonts.h \
	ui/label.c ui/label.h \
	ui/lettering.c ui/lettering.h \
	ui/panel.c ui/panel.h \
	view/camera.c view/camera.h \
	view/chase/blocks.c view/chase/blocks.h \
	view/chase/chase_camera.c view/chase/chase_camera.h \
	view/chase/chase_view.c view/chase/chase_view.h \
	view/chase/copies.c view/chase/copies.h \
	view/chase/cutout.c view/chase/cutout.h \
	view/chase/figure.c view/chase/figure.h \
	view/chase/gantries.c view/chase/gantries.h \
	view/chase/item_models.c view/chase/item_models.h \
	view/chase/landscape.c view/chase/landscape.h \
	view/chase/markers.c view/chase/markers.h \
	view/chase/mesh.c view/chase/mesh.h \
	view/chase/models.c view/chase/models.h \
	view/chase/roadside.c view/chase/roadside.h \
	view/chase/roadway.c view/chase/roadway.h \
	view/chase/route.c view/chase/route.h \
	view/chase/section.c view/chase/section.h \
	view/chase/signpost.c view/chase/signpost.h \
	view/chase/sky.c view/chase/sky.h \
	view/chase/skyline.c view/chase/skyline.h \
	view/chase/trackside.c view/chase/trackside.h \
	view/chase/troupe.c view/chase/troupe.h \
	view/chase/wake.c view/chase/wake.h \
	view/editor/draft_ground.c view/editor/draft_ground.h \
	view/editor/draft_marks.c view/editor/draft_marks.h \
	view/editor/lens.c view/editor/lens.h \
	view/flight/climate.c view/flight/climate.h \
	view/flight/flight_scene.c view/flight/flight_scene.h \
	view/flight/flight_view.c view/flight/flight_view.h \
	view/flight/landmarks.c view/flight/landmarks.h \
	view/flight/lowland.c view/flight/lowland.h \
	view/flight/plane_model.c view/flight/plane_model.h \
	view/flight/rings.c view/flight/rings.h \
	view/flight/smoke.c view/flight/smoke.h \
	view/golf/golf_ground.c view/golf/golf_ground.h \
	view/golf/golf_pieces.c view/golf/golf_pieces.h \
	view/golf/golf_plot.c view/golf/golf_plot.h \
	view/golf/golf_scene.c view/golf/golf_scene.h \
	view/golf/golf_view.h \
	view/golf/scorecard.c view/golf/scorecard.h \
	view/hud/charge_meter.c view/hud/charge_meter.h \
	view/hud/control_lights.c view/hud/control_lights.h \
	view/hud/flight_hud.c view/hud/flight_hud.h \
	view/hud/format_hud.c view/hud/format_hud.h \
	view/hud/gauges.c view/hud/gauges.h \
	view/hud/hud.c view/hud/hud.h \
	view/hud/item_hud.c view/hud/item_hud.h \
	view/hud/notice.c view/hud/notice.h \
	view/hud/track_map.c view/hud/track_map.h \
	view/hud/trial_hud.c view/hud/trial_hud.h \
	view/item_ink.c view/item_ink.h \
	view/overhead/backdrop.c view/overhead/backdrop.h \
	view/overhead/bodywork.c view/overhead/bodywork.h \
	view/overhead/checkpoints.c view/overhead/checkpoints.h \
	view/overhead/effects.c view/overhead/effects.h \
	view/overhead/flares.c view/overhead/flares.h \
	view/overhead/item_sprites.c view/overhead/item_sprites.h \
	view/overhead/linework.c view/overhead/linework.h \
	view/overhead/marks.c view/overhead/marks.h \
	view/overhead/overhead_view.c view/overhead/overhead_view.h \
	view/overhead/particles.c view/overhead/particles.h \
	view/overhead/placing.c view/overhead/placing.h \
	view/overhead/pointers.c view/overhead/pointers.h \
	view/overhead/props.c view/overhead/props.h \
	view/overhead/rails.c view/overhead/rails.h \
	view/overhead/relief.c view/overhead/relief.h \
	view/overhead/scenery.c view/overhead/scenery.h \
	view/overhead/sprite.c view/overhead/sprite.h \
	view/overhead/survey.c view/overhead/survey.h \
	view/overhead/terrain.c view/overhead/terrain.h \
	view/overhead/traces.c view/overhead/traces.h \
	view/overhead/trail.c view/overhead/trail.h \
	view/palette.c view/palette.h \
	view/playground/score_hud.c view/playground/score_hud.h \
	view/playground/site_chase.c view/playground/site_chase.h \
	view/playground/site_floor.c view/playground/site_floor.h \
	view/playground/toys.c view/playground/toys.h \
	view/race_view.c view/race_view.h \
	view/scenes/chart.c view/scenes/chart.h \
	view/scenes/drive_scene.c view/scenes/drive_scene.h \
	view/scenes/gallery.c view/scenes/gallery.h \
	view/scenes/pair_scene.c view/scenes/pair_scene.h \
	view/scenes/podium.c view/scenes/podium.h \
	view/scenes/preview.c view/scenes/preview.h \
	view/scenes/race_scene.c view/scenes/race_scene.h \
	view/scenes/showroom.c view/scenes/showroom.h \
	view/scenes/title_scene.c view/scenes/title_scene.h \
	view/scenes/track_sketch.c view/scenes/track_sketch.h \
	view/view.h \
	view/viewing.h \
	workshop/allowance.c workshop/allowance.h \
	workshop/chain.c workshop/chain.h \
	workshop/generate/dress.c workshop/generate/dress.h \
	workshop/generate/features.c workshop/generate/features.h \
	workshop/generate/generate.c workshop/generate/generate.h \
	workshop/generate/sketch.c workshop/generate/sketch.h \
	workshop/import/cells.c workshop/import/cells.h \
	workshop/import/centreline.c workshop/import/centreline.h \
	workshop/import/circuit.c workshop/import/circuit.h \
	workshop/import/columns.c workshop/import/columns.h \
	workshop/import/doubts.c workshop/import/doubts.h \
	workshop/import/fit.c workshop/import/fit.h \
	workshop/import/geojson.c workshop/import/geojson.h \
	workshop/import/import.c workshop/import/import.h \
	workshop/import/logger.c workshop/import/logger.h \
	workshop/import/network.c workshop/import/network.h \
	workshop/import/one_lap.c workshop/import/one_lap.h \
	workshop/import/osm.c workshop/import/osm.h \
	workshop/import/relax.c workshop/import/relax.h \
	workshop/import/strands.c workshop/import/strands.h \
	workshop/import/trace.c workshop/import/trace.h \
	workshop/import/unread.c workshop/import/unread.h \
	workshop/import/ways.c workshop/import/ways.h \
	workshop/import/wish.h \
	workshop/import/xml.c workshop/import/xml.h \
	workshop/inspect.c workshop/inspect.h \
	workshop/medals.c workshop/medals.h \
	workshop/nearby.c workshop/nearby.h \
	workshop/outline.c workshop/outline.h \
	workshop/ramp_checks.c workshop/ramp_checks.h

# By kind, and in the order that the menus offer them.
TRACKS = \
	track/builtin/meadow.track \
	track/builtin/doughnut.track \
	track/builtin/seaside.track \
	track/builtin/orbit.track \
	track/builtin/eight.track \
	track/builtin/dustbowl.track \
	track/builtin/pinball.track \
	track/builtin/timber.track \
	track/builtin/glacier.track \
	track/builtin/downtown.track \
	track/builtin/slingshot.track \
	track/builtin/caldera.track \
	track/builtin/humpback.track \
	track/builtin/cloverleaf.track \
	track/builtin/quarry.track \
	track/builtin/skyway.track \
	track/builtin/drawbridge.track \
	track/builtin/poacher.track \
	track/builtin/piste.track \
	track/builtin/brimstone.track \
	track/builtin/air/valley.track \
	track/builtin/air/canyon.track \
	track/builtin/air/summit.track \
	golf/links.golf

track/texts.c: track/embed.sh $(TRACKS) Makefile
	$(AM_V_GEN)$(MKDIR_P) track && \
	(cd $(srcdir) && $(SHELL) track/embed.sh builtin_tracks $(TRACKS)) >$@.tmp && mv $@.tmp $@

LESSONS = \
	career/lessons/braking.track \
	career/lessons/drifting.track \
	career/lessons/jumping.track \
	career/lessons/racing.track \
	career/lessons/steering.track \
	career/lessons/wrapping.track

career/texts.c: track/embed.sh $(LESSONS) Makefile
	$(AM_V_GEN)$(MKDIR_P) career && \
	(cd $(srcdir) && $(SHELL) track/embed.sh lesson_tracks $(LESSONS)) >$@.tmp && mv $@.tmp $@

CLEANFILES = career/texts.c track/texts.c
EXTRA_DIST = README track/embed.sh $(LESSONS) $(TRACKS)
