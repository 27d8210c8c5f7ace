#ifndef QUEENS_H
#define QUEENS_H

extern int cols[16];
int is_safe(int row, int col);
long count(int row, int n);

#endif
