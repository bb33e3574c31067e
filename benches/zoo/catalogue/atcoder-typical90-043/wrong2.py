# logic: a plain queue that stops on first reaching the goal, so it counts the turns of a shortest walk
from collections import deque
h,w=map(int,input().split())
rs,cs=map(int,input().split())
rt,ct=map(int,input().split())
s=["#"*(w+2)]+["#"+input()+"#" for i in range(h)]+["#"*(w+2)]
mv=[(0,1),(1,0),(0,-1),(-1,0)]
d=[[[10**9]*(w+2) for i in range(h+2)] for k in range(4)]
q=deque()
for k in range(4):
  d[k][rs][cs]=0
  q.append((rs,cs,k))
while q:
  r,c,k=q.popleft()
  if r==rt and c==ct:
    break
  for l in range(4):
    y=r+mv[l][0]
    x=c+mv[l][1]
    v=d[k][r][c]+(k!=l)
    if s[y][x]=="." and v<d[l][y][x]:
      d[l][y][x]=v
      q.append((y,x,l))
print(min(d[k][rt][ct] for k in range(4)))
