SUITES += check-net
check_net_SOURCES = \
	net/boards.c \
	net/formats.c \
	net/guests.c \
	net/joining.c \
	net/kiosk.c \
	net/namesakes.c \
	net/peers.c \
	net/rooms.c \
	net/serving.c \
	net/ssh.c \
	net/suites.c net/suites.h \
	net/venue.c net/venue.h \
	net/visit.c net/visit.h \
	e2e/expect.c e2e/sshd.c e2e/trace.c \
	$(RIG) $(RUNNER)
check_net_LDADD = $(GAME_LIBS) $(CHECK_LIBS)
