# logic: water spreads first and a hedgehog whose own cell has just flooded is dropped, though it may still leave
r, c = map(int, input().split())
field = [list(input()) for _ in range(r)]

def near(i, j):
    for a, b in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
        if 0 <= a < r and 0 <= b < c:
            yield a, b

def solution():
    waters = [(i, j) for i in range(r) for j in range(c) if field[i][j] == '*']
    dochi = [(i, j) for i in range(r) for j in range(c) if field[i][j] == 'S']
    minute = 0
    while dochi:
        minute += 1
        tmp = []
        for i, j in waters:
            for a, b in near(i, j):
                if field[a][b] in ('.', 'S'):
                    field[a][b] = '*'
                    tmp.append((a, b))
        waters = tmp
        tmp = []
        for i, j in dochi:
            if field[i][j] == '*':
                continue
            for a, b in near(i, j):
                if field[a][b] == 'D':
                    return minute
                if field[a][b] == '.':
                    field[a][b] = 'S'
                    tmp.append((a, b))
        dochi = tmp
    return "KAKTUS"

print(solution())
