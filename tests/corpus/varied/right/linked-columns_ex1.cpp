struct Column { int x; Column* next; };
bool rise[40], fall[40];
int go(Column*& head, int y) {
    if (!head) return 1;
    int total = 0;
    for (Column** link = &head; *link; link = &(*link)->next) {
        Column* own = *link;
        if (rise[own->x + y] || fall[own->x - y + 20]) continue;
        rise[own->x + y] = fall[own->x - y + 20] = true;
        *link = own->next;
        total += go(head, y + 1);
        *link = own;
        rise[own->x + y] = fall[own->x - y + 20] = false;
    }
    return total;
}
int solve(int n) {
    Column* head = nullptr;
    while (n--) head = new Column{n, head};
    return go(head, 0);
}
