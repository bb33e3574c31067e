// logic: cells the water never reaches keep the time -1, which reads as flooded long ago
#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
string b[52];
int wat[52][52], hog[52][52];
int dx[4] = {1,0,-1,0}, dy[4] = {0,1,0,-1};
int main(){
  int r, c;
  cin >> r >> c;
  memset(wat, -1, sizeof(wat));
  memset(hog, -1, sizeof(hog));
  queue<pair<int,int>> q1, q2;
  for(int i = 0; i < r; i++){
    cin >> b[i];
    for(int j = 0; j < c; j++){
      if(b[i][j] == '*'){ q1.push({i,j}); wat[i][j] = 0; }
      if(b[i][j] == 'S'){ q2.push({i,j}); hog[i][j] = 0; }
    }
  }
  while(!q1.empty()){
    auto cur = q1.front(); q1.pop();
    for(int d = 0; d < 4; d++){
      int x = cur.X+dx[d], y = cur.Y+dy[d];
      if(x < 0 || x >= r || y < 0 || y >= c) continue;
      if(wat[x][y] >= 0 || b[x][y] == 'X' || b[x][y] == 'D') continue;
      wat[x][y] = wat[cur.X][cur.Y]+1;
      q1.push({x,y});
    }
  }
  while(!q2.empty()){
    auto cur = q2.front(); q2.pop();
    int t = hog[cur.X][cur.Y]+1;
    for(int d = 0; d < 4; d++){
      int x = cur.X+dx[d], y = cur.Y+dy[d];
      if(x < 0 || x >= r || y < 0 || y >= c) continue;
      if(b[x][y] == 'D'){ cout << t; return 0; }
      if(hog[x][y] >= 0 || b[x][y] == 'X' || wat[x][y] <= t) continue;
      hog[x][y] = t;
      q2.push({x,y});
    }
  }
  cout << "KAKTUS";
}
