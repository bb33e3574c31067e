// CSES - Monsters
#include <bits/stdc++.h>
using namespace std;

int n, m;
string g;

vector<int> bfs(char from) {
	vector<int> d(n * m, INT_MAX), q;
	for (int v = 0; v < n * m; v++)
		if (g[v] == from) d[v] = 0, q.push_back(v);
	for (size_t i = 0; i < q.size(); i++) {
		int v = q[i];
		for (int u : {v - m, v + m, v % m ? v - 1 : -1, (v + 1) % m ? v + 1 : -1})
			if (u >= 0 && u < n * m && g[u] != '#' && d[u] == INT_MAX) d[u] = d[v] + 1, q.push_back(u);
	}
	return d;
}

int main() {
	cin.tie(0)->sync_with_stdio(0);
	cin >> n >> m;
	for (string s; cin >> s;) g += s;
	auto me = bfs('A'), monster = bfs('M');
	// any safe border cell will do; take the last one
	for (int v = n * m - 1; v >= 0; v--) {
		bool edge = v < m || v >= (n - 1) * m || v % m == 0 || v % m == m - 1;
		if (!edge || me[v] >= monster[v]) continue;
		string route(me[v], '?');
		for (int t = me[v] - 1; t >= 0; t--) {
			if (v >= m && me[v - m] == t) route[t] = 'D', v -= m;
			else if (v + m < n * m && me[v + m] == t) route[t] = 'U', v += m;
			else if (v % m && me[v - 1] == t) route[t] = 'R', v--;
			else route[t] = 'L', v++;
		}
		cout << "YES\n" << route.size() << '\n' << route << '\n';
		return 0;
	}
	cout << "NO\n";
}
