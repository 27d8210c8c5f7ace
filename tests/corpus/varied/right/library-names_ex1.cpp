int open[16], read[32], send[32], write, close, grader;
void link(int row) {
    if (row == close) { write++; return; }
    for (int c = 0; c < close; c++) {
        if (open[c] || read[row + c] || send[row - c + close]) continue;
        open[c] = read[row + c] = send[row - c + close] = 1;
        grader++;
        link(row + 1);
        open[c] = read[row + c] = send[row - c + close] = 0;
    }
}
int solve(int n) { close = n; link(0); return write; }
