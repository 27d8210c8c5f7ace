queens: src/main.c src/search.c src/board.c
	$(CC) -Iinclude -o $@ $^
