# Racing other people.
libhairpin_a_SOURCES += \
	app/command_join.c \
	app/command_kiosk.c \
	app/command_serve.c \
	app/heat_sheet.c app/heat_sheet.h \
	app/online.c app/online.h \
	app/porter.c app/porter.h \
	app/screen_ask.c \
	app/screen_board.c \
	app/screen_heat.c \
	app/screen_lobby.c \
	app/screen_rooms.c \
	format/board.c format/board.h \
	format/codec.c format/codec.h \
	format/digest.c format/digest.h \
	format/message.c format/message.h \
	format/snapshot.c format/snapshot.h \
	net/channel.c net/channel.h \
	net/client.c net/client.h \
	net/courses.c net/courses.h \
	net/dial.c net/dial.h \
	net/heat.c net/heat.h \
	net/lap_trace.c net/lap_trace.h \
	net/peer.c net/peer.h \
	net/requests.c net/requests.h \
	net/room.c net/room.h \
	net/serve.c net/serve.h \
	net/server.c net/server.h \
	os/daemon.c os/daemon.h \
	os/socket.c os/socket.h \
	store/boards.c store/boards.h \
	store/guests.c store/guests.h
