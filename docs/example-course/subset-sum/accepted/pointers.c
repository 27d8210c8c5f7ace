#include <stdlib.h>

static int search(const int *numbers, int length, int start, int left, int *taken, int *count) {
    if (left == 0) return 1;
    for (int at = start; at < length; at++) {
        if (numbers[at] > left) continue;
        taken[(*count)++] = numbers[at];
        if (search(numbers, length, at + 1, left - numbers[at], taken, count)) return 1;
        --*count;
    }
    return 0;
}

int *solve(int *numbers, int numbers_length, int target, int *answer_length) {
    int *taken = malloc(sizeof *taken * (numbers_length + 1));
    *answer_length = 0;
    return search(numbers, numbers_length, 0, target, taken, answer_length) ? taken : NULL;
}
