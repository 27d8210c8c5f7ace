#include <stdio.h>
int n;
int q(int l,int m,int r){int s=m==(1<<n)-1;for(int p=~(l|m|r)&((1<<n)-1),b;b=p&-p;p^=b)s+=q((l|b)*2,m|b,(r|b)/2);return s;}
int main(){scanf("%d",&n);printf("%d",q(0,0,0));}
