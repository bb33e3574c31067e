// logic: a slide stops at any square already reached, even one reached in the same number of moves
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define REP(i,n) for(ll i=0;i<(n);i++)

int main(){
    ll N,ax,ay,bx,by;
    cin>>N>>ax>>ay>>bx>>by;
    ax--;ay--;bx--;by--;
    vector<string> S(N);
    REP(i,N) cin>>S[i];
    vector<vector<int>> D(N,vector<int>(N,-1));
    int dx[]={1,1,-1,-1},dy[]={1,-1,1,-1};
    queue<pair<int,int>> Q;
    Q.emplace(ax,ay);
    D[ax][ay]=0;
    while(!Q.empty()){
        auto [x,y]=Q.front();Q.pop();
        REP(k,4){
            int nx=x+dx[k],ny=y+dy[k];
            while(0<=nx&&nx<N&&0<=ny&&ny<N&&S[nx][ny]=='.'&&D[nx][ny]==-1){
                D[nx][ny]=D[x][y]+1;
                Q.emplace(nx,ny);
                nx+=dx[k];ny+=dy[k];
            }
        }
    }
    cout<<D[bx][by]<<endl;
}
