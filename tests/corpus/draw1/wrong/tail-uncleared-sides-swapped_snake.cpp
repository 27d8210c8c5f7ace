#include <cstdio>
#include <queue>

struct Pos { int r, c; };

bool apple[105][105], body[105][105];
char turnAt[10005];
// 상 우 하 좌
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

int play(int n) {
    std::queue<Pos> q;
    Pos head = {1, 1};
    q.push(head);
    body[1][1] = true;
    int d = 1;
    for (int sec = 1;; sec++) {
        head.r += DR[d];
        head.c += DC[d];
        if (head.r < 1 || head.r > n || head.c < 1 || head.c > n) return sec;
        if (body[head.r][head.c]) return sec;
        body[head.r][head.c] = true;
        q.push(head);
        if (apple[head.r][head.c]) {
            apple[head.r][head.c] = false;
        } else {
            q.pop();
        }
        if (turnAt[sec] == 'L') d = (d + 1) % 4;
        if (turnAt[sec] == 'D') d = (d + 3) % 4;
    }
}

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        apple[r][c] = true;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int x;
        char ch;
        scanf("%d %c", &x, &ch);
        turnAt[x] = ch;
    }
    printf("%d\n", play(n));
    return 0;
}
