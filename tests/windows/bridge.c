// Stands in for gcc.exe and g++.exe under Wine, for want of a MinGW that runs on Windows. It leaves its folder and its
// arguments in SPOOL, and conftest.py runs Debian's MinGW on them.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

#define MOST_WAITS 12000

static char request[MAX_PATH / 2];

static const char* spooled(const char* ending, char* path) {
    snprintf(path, MAX_PATH, "%s.%s", request, ending);
    return path;
}

static void pass_on(const char* ending, FILE* to) {
    char path[MAX_PATH];
    FILE* from = fopen(spooled(ending, path), "rb");
    _setmode(_fileno(to), _O_BINARY);
    for (int byte; from && (byte = fgetc(from)) != EOF;) fputc(byte, to);
}

int wmain(int count, wchar_t** words) {
    char path[MAX_PATH], other[MAX_PATH];
    wchar_t folder[MAX_PATH];
    snprintf(request, sizeof request, "%s/%lu-%lu", SPOOL, GetCurrentProcessId(), GetTickCount());
    FILE* draft = fopen(spooled("draft", path), "wb");
    fwrite(folder, sizeof *folder, GetCurrentDirectoryW(MAX_PATH, folder) + 1, draft);
    for (int at = 0; at < count; ++at) fwrite(words[at], sizeof **words, wcslen(words[at]) + 1, draft);
    fclose(draft);
    rename(path, spooled("asked", other));

    for (int waits = 0; waits < MOST_WAITS; ++waits, Sleep(10)) {
        int is_done = _access(spooled("done", path), 0) == 0;
        if (is_done || _access(spooled("failed", path), 0) == 0) {
            pass_on("out", stdout);
            pass_on("err", stderr);
            return !is_done;
        }
    }
    return 1;
}
