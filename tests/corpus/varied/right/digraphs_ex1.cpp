%:include <cstdlib>
int q<:16:>;
int go(int r, int n) <%
    if (r == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++) <%
        bool ok = true;
        for (int k = 0; k < r; k++) if (q<:k:> == c or std::abs(q<:k:> - c) == r - k) ok = false;
        if (ok) <% q<:r:> = c; total += go(r + 1, n); %>
    %>
    return total;
%>
int solve(int n) <% return go(0, n); %>
