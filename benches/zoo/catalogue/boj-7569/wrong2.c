/* logic: the final check for unripe tomatoes leaves out the top layer when there are several */
#include <stdio.h>

int t[102][102][102], q[1000000][3];
int d[6][3] = {{1,0,0},{-1,0,0},{0,1,0},{0,-1,0},{0,0,1},{0,0,-1}};

int main(){
    int M, N, H, i, j, k, f = 0, r = 0, day = 1;
    scanf("%d %d %d", &M, &N, &H);
    for(i = 1; i <= H; i++) for(j = 1; j <= N; j++) for(k = 1; k <= M; k++){
        scanf("%d", &t[i][j][k]);
        if(t[i][j][k] == 1){ q[r][0] = i; q[r][1] = j; q[r++][2] = k; }
    }
    for(; f < r; f++){
        day = t[q[f][0]][q[f][1]][q[f][2]];
        for(int e = 0; e < 6; e++){
            i = q[f][0] + d[e][0]; j = q[f][1] + d[e][1]; k = q[f][2] + d[e][2];
            if(i < 1 || j < 1 || k < 1 || i > H || j > N || k > M || t[i][j][k]) continue;
            t[i][j][k] = day + 1;
            q[r][0] = i; q[r][1] = j; q[r++][2] = k;
        }
    }
    i = 1;
    do {
        for(j = 1; j <= N; j++) for(k = 1; k <= M; k++) if(!t[i][j][k]) day = 0;
    } while(++i < H);
    printf("%d", day - 1);
    return 0;
}
