int size_, hits[16][16];

void mark(int r, int c) {
    for (int d = 1; r + d < size_; d++) {
        hits[r + d][c]++;
        if (c - d >= 0) hits[r + d][c - d]++;
        if (c + d < size_) hits[r + d][c + d]++;
    }
}

void unmark(int r, int c) {
    for (int d = 1; r + d < size_; d++) {
        hits[r + d][c] = 0;
        if (c - d >= 0) hits[r + d][c - d] = 0;
        if (c + d < size_) hits[r + d][c + d] = 0;
    }
}

int search(int r) {
    if (r == size_) return 1;
    int found = 0;
    for (int c = 0; c < size_; c++) {
        if (hits[r][c] > 0) continue;
        mark(r, c);
        found += search(r + 1);
        unmark(r, c);
    }
    return found;
}

int solve(int n) {
    size_ = n;
    return search(0);
}
