enum class Phase { Enter, Try, Leave };
int solve(int n) {
    int at[16] = {}, *top = at, total = 0;
    for (Phase phase = Phase::Enter;;) switch (phase) {
        case Phase::Enter:
            if (top - at == n) { total++; phase = Phase::Leave; break; }
            *top = -1;
            [[fallthrough]];
        case Phase::Try: {
            if (++*top == n) { phase = Phase::Leave; break; }
            int* p = at;
            while (p < top && *p != *top && *p - *top != top - p && *top - *p != top - p) p++;
            phase = p == top ? (++top, Phase::Enter) : Phase::Try;
            break;
        }
        case Phase::Leave:
            if (top-- == at) return total;
            phase = Phase::Try;
    }
}
